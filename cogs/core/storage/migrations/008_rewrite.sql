-- Set by a forget. Deleted rows can leave stray bytes in the file, so the next start rewrites it.
ALTER TABLE installation ADD COLUMN needs_rewrite INTEGER NOT NULL DEFAULT 0;
UPDATE installation SET needs_rewrite = EXISTS (SELECT 1 FROM matches);
