"""The pages that take the table's place for a while. Each has its own actions and its scene."""
