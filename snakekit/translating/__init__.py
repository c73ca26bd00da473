"""The translators' tools: find the messages, keep the PO files up to date, and compile them."""
