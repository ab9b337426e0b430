"""Releasing and grading. Import what you need from its module, so that commands start quickly.

    init.init_course(folder)                      a new course with the problem sets in it
    release.release(course, assignment)           prove the assignment, then write release/
    grade.grade(course, assignment, progress)     submitted/ -> autograded/, results and the gradebook
    release.current_master(course, assignment)    the assignment's cells, as `master.Master`
    reading.read_notebook(content)                a notebook file, however it was saved
    recognise.match_notebook(master, notebook)    which of the assignment's notebooks it is, if any
    recognise.typed_text(notebook, "student_id")  what was typed there, without running anything

An autograded notebook has the master's cells in the master's order, hidden tests included, with the
student's answers in them. The student's own cells lie between, and `metadata.grader.own` is true on those.
The outputs of a test cell can show hidden values. In the gradebook the engine writes automatic scores and
comments, and makes the rows of every student with a submission. It leaves times and penalties alone.
"""
