"""All the SQL. Each function takes a connection that is inside a transaction."""
