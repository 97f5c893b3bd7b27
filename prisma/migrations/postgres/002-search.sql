-- What Prisma's schema can't describe.

-- These find any part of a word, from three letters on. The texts are in lower case already.
CREATE EXTENSION IF NOT EXISTS pg_trgm;
CREATE INDEX "search_title" ON "texts" USING gin ("title" gin_trgm_ops);
CREATE INDEX "search_text" ON "texts" USING gin ("text" gin_trgm_ops);

-- Most Chinese words have two characters, and what pg_trgm takes for a letter depends on the
-- database's locale. So words that are not ASCII are also indexed by each pair of their characters.
-- A text is cut into pieces first, as substr walks from the start. One that is too long for a
-- tsvector gets a single space, which every search also asks for.
CREATE FUNCTION pairs(whole text) RETURNS tsvector
LANGUAGE plpgsql IMMUTABLE STRICT COST 100000 SET plan_cache_mode = force_generic_plan SET jit = off AS $$
BEGIN
    IF octet_length(whole) = length(whole) THEN
        RETURN NULL;
    ELSIF length(whole) > 80000 THEN
        RETURN array_to_tsvector('{" "}');
    END IF;
    RETURN array_to_tsvector(ARRAY(
        SELECT substr(word, generate_series(1, length(word)), 2)
        FROM generate_series(1, length(whole), 1000) AS start,
            string_to_table(replace(substr(whole, start, 1001), E'\n', ' '), ' ') AS word
        WHERE octet_length(word) > length(word)
    ));
END
$$;
CREATE INDEX "search_title_pairs" ON "texts" USING gin (pairs("title"));
CREATE INDEX "search_text_pairs" ON "texts" USING gin (pairs("text"));

-- However many boards there are, one may have nearly all of the rows.
ALTER TABLE "tasks" ALTER "board" SET (n_distinct = 1);
ALTER TABLE "states" ALTER "board" SET (n_distinct = 1);
ALTER TABLE "events" ALTER "board" SET (n_distinct = 1);
ALTER TABLE "links" ALTER "board" SET (n_distinct = 1);
ALTER TABLE "labels" ALTER "board" SET (n_distinct = 1);
ALTER TABLE "notes" ALTER "board" SET (n_distinct = 1);

-- These have few rows, which nearly every write changes.
ALTER TABLE "boards" SET (fillfactor = 20);
ALTER TABLE "tallies" SET (fillfactor = 50);
ALTER TABLE "facets" SET (fillfactor = 50);
