"""Read a learner's cells without running them: statements, scopes, the answer's slice, stubs."""
