//! Many players at once, and those who would crowd the others out.
