"""The gradebook, the report and the feedback pages."""
