// Carries the reader's place, open folds and slider settings over to the other language.
const main = document.querySelector("main");
const folds = [...main.querySelectorAll("details")];
const controls = [...main.querySelectorAll(".sr-control :is(input, select)")];
const readingLine = () => document.querySelector("header").getBoundingClientRect().bottom;

// Heights in the window of what both languages share. A place is an index into them, with a fraction.
function landmarks() {
  const marks = [...main.querySelectorAll(".landmark, h2, h3, tr")].filter((mark) => !mark.closest("details"));
  const { top, bottom } = main.getBoundingClientRect();
  return [top, ...marks.map((mark) => mark.getBoundingClientRect().top), bottom];
}

function currentPlace() {
  const heights = landmarks();
  const line = readingLine();
  const index = heights.slice(0, -1).findLastIndex((height) => height <= line);
  return index < 0 ? 0 : index + (line - heights[index]) / (heights[index + 1] - heights[index]);
}

function goTo(place) {
  if (!place) return;
  const heights = landmarks();
  const index = Math.min(Math.floor(place), heights.length - 2);
  scrollBy(0, heights[index] + (place - index) * (heights[index + 1] - heights[index]) - readingLine());
}

document.getElementById("other-language").addEventListener("click", ({ currentTarget: link }) => {
  link.search = location.search;
  link.hash = new URLSearchParams({
    place: currentPlace().toFixed(3),
    open: folds.map((fold) => Number(fold.open)).join(""),
    values: controls.map((control) => control.value).join("-"),
  });
});

const carried = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
if (carried.place) {
  history.replaceState(null, "", location.pathname + location.search);
  folds.forEach((fold, i) => (fold.open = carried.open?.[i] === "1"));
  controls.forEach((control, i) => {
    control.value = carried.values?.split("-")[i] ?? control.value;
    control.dispatchEvent(new Event("input", { bubbles: true }));
  });
  goTo(Number(carried.place));
  // The fonts move the text as they arrive.
  document.fonts.ready.then(() => goTo(Number(carried.place)));
}

const contents = document.getElementById("contents");
contents.addEventListener("click", ({ target }) => target.closest("a") && contents.togglePopover(false));
