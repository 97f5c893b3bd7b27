-- Workers call again within seconds.
DROP TABLE "workers";
CREATE TABLE "workers" (
    "board" INTEGER NOT NULL,
    "id" TEXT NOT NULL,
    "owner" TEXT NOT NULL,
    "host" TEXT NOT NULL,
    "parallel" INTEGER NOT NULL,
    "since" DATETIME NOT NULL,
    "until" DATETIME NOT NULL,

    PRIMARY KEY ("board", "id")
);

-- What pg-boss keeps on Postgres, so it is not in the schema.
CREATE TABLE "queued" (
    "key" INTEGER PRIMARY KEY,
    "name" TEXT NOT NULL,
    "id" TEXT NOT NULL,
    "at" INTEGER NOT NULL DEFAULT 0,
    "first" INTEGER NOT NULL DEFAULT 0,
    "taken" INTEGER NOT NULL DEFAULT 0,

    UNIQUE ("name", "id")
);
INSERT INTO "queued" ("name", "id")
    SELECT iif("operation" IN ('acceptTask', 'runChecks', 'verifyTask'), 'chores-', 'runs-') || "board", "id"
    FROM "jobs" WHERE "endedAt" IS NULL ORDER BY "queuedAt";
UPDATE "jobs" SET "worker" = NULL WHERE "endedAt" IS NULL;

INSERT INTO "facets" ("board", "kind", "key", "label", "tasks")
    SELECT "board", 'awaits', "awaits", '', count(*) FROM "tasks"
    WHERE "awaits" IS NOT NULL AND "archived" = 0 AND "deleted" = 0 GROUP BY 1, 3;
