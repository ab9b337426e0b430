"""A course on linear classification, in Bengali and English."""
