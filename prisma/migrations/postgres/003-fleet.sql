ALTER TABLE "workers" DROP "seenAt", ADD "parallel" INTEGER NOT NULL, ADD "since" TIMESTAMP(3) NOT NULL, ADD "until" TIMESTAMP(3) NOT NULL;

INSERT INTO "facets" ("board", "kind", "key", "label", "tasks")
    SELECT "board", 'awaits', "awaits", '', count(*) FROM "tasks"
    WHERE "awaits" IS NOT NULL AND "archived" = 0 AND "deleted" = 0 GROUP BY 1, 3;
