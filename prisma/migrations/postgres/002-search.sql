-- What Prisma's schema can't describe.

-- The four characters from each place in each word, by which any part of a word is found. pg_trgm
-- can't find a word of two characters, as most in Chinese are, and what it takes for a letter
-- depends on the database's locale. A text is cut into pieces first, as substr walks from the start.
-- One that is too long for a tsvector gets a single space, which every search also asks for.
CREATE FUNCTION grams(whole text) RETURNS tsvector
LANGUAGE plpgsql IMMUTABLE STRICT PARALLEL SAFE COST 100000 SET plan_cache_mode = force_generic_plan SET jit = off AS $$
BEGIN
    IF length(whole) > 40000 THEN
        RETURN array_to_tsvector('{" "}');
    END IF;
    RETURN array_to_tsvector(ARRAY(
        SELECT substr(word, generate_series(1, length(word)), 4)
        FROM (
            SELECT DISTINCT string_to_table(replace(substr(whole, start, 1003), E'\n', ' '), ' ') AS word
            FROM generate_series(1, length(whole), 1000) AS start
        ) AS words
    ));
END
$$;

-- Every search reads the entries that wait to be merged in, so few are let wait.
CREATE INDEX "search_title" ON "texts" USING gin (grams("title")) WITH (gin_pending_list_limit = 256);
CREATE INDEX "search_text" ON "texts" USING gin (grams("text")) WITH (gin_pending_list_limit = 256);

-- Measuring these would work out the grams of 30,000 texts each time.
ALTER INDEX "search_title" ALTER COLUMN 1 SET STATISTICS 0;
ALTER INDEX "search_text" ALTER COLUMN 1 SET STATISTICS 0;

-- These have few rows, which nearly every write changes.
ALTER TABLE "boards" SET (fillfactor = 20);
ALTER TABLE "tallies" SET (fillfactor = 50);
ALTER TABLE "facets" SET (fillfactor = 50);
