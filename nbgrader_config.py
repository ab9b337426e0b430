"""Settings that nbgrader, formgrader and `grader` all obey."""

c = get_config()  # noqa: F821

c.CourseDirectory.course_id = "simarekha"
c.CourseDirectory.source_directory = "source_assignments"

c.ClearSolutions.code_stub = {
    "python": "# উত্তর লিখে নিচের লাইনটা মুছে দাও · Write your answer, then delete the next line\n"
    "raise NotImplementedError()"
}
c.ClearSolutions.text_stub = "এখানে তোমার উত্তর লেখো · Write your answer here"
