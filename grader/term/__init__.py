"""Everything around the grading engine: intake, identity, deadlines, marking and exports."""
