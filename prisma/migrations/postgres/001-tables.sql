-- Texts sort by their bytes, as in SQLite, whatever the database's locale. Sort keys depend on it.

CREATE TABLE "users" (
    "id" TEXT COLLATE "C" NOT NULL,
    "name" TEXT COLLATE "C" NOT NULL,
    "email" TEXT COLLATE "C" NOT NULL,
    "emailVerified" BOOLEAN NOT NULL DEFAULT false,
    "image" TEXT COLLATE "C",
    "admin" BOOLEAN NOT NULL DEFAULT false,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "updatedAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "users_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "sessions" (
    "id" TEXT COLLATE "C" NOT NULL,
    "token" TEXT COLLATE "C" NOT NULL,
    "userId" TEXT COLLATE "C" NOT NULL,
    "ipAddress" TEXT COLLATE "C",
    "userAgent" TEXT COLLATE "C",
    "expiresAt" TIMESTAMP(3) NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "updatedAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "sessions_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "accounts" (
    "id" TEXT COLLATE "C" NOT NULL,
    "providerId" TEXT COLLATE "C" NOT NULL,
    "accountId" TEXT COLLATE "C" NOT NULL,
    "userId" TEXT COLLATE "C" NOT NULL,
    "password" TEXT COLLATE "C",
    "accessToken" TEXT COLLATE "C",
    "refreshToken" TEXT COLLATE "C",
    "idToken" TEXT COLLATE "C",
    "accessTokenExpiresAt" TIMESTAMP(3),
    "refreshTokenExpiresAt" TIMESTAMP(3),
    "scope" TEXT COLLATE "C",
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "updatedAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "accounts_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "verifications" (
    "id" TEXT COLLATE "C" NOT NULL,
    "identifier" TEXT COLLATE "C" NOT NULL,
    "value" TEXT COLLATE "C" NOT NULL,
    "expiresAt" TIMESTAMP(3) NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "updatedAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "verifications_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "members" (
    "board" INTEGER NOT NULL,
    "userId" TEXT COLLATE "C" NOT NULL,
    "role" TEXT COLLATE "C" NOT NULL,

    CONSTRAINT "members_pkey" PRIMARY KEY ("userId","board")
);

CREATE TABLE "tokens" (
    "id" TEXT COLLATE "C" NOT NULL,
    "kind" TEXT COLLATE "C" NOT NULL,
    "hash" TEXT COLLATE "C" NOT NULL,
    "name" TEXT COLLATE "C" NOT NULL,
    "board" INTEGER,
    "userId" TEXT COLLATE "C" NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "usedAt" TIMESTAMP(3),

    CONSTRAINT "tokens_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "one_time_links" (
    "hash" TEXT COLLATE "C" NOT NULL,
    "kind" TEXT COLLATE "C" NOT NULL,
    "email" TEXT COLLATE "C",
    "board" INTEGER,
    "role" TEXT COLLATE "C",
    "userId" TEXT COLLATE "C",
    "expiresAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "one_time_links_pkey" PRIMARY KEY ("hash")
);

CREATE TABLE "attempts" (
    "key" TEXT COLLATE "C" NOT NULL,
    "count" INTEGER NOT NULL,
    "until" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "attempts_pkey" PRIMARY KEY ("key")
);

CREATE TABLE "server_values" (
    "name" TEXT COLLATE "C" NOT NULL,
    "value" TEXT COLLATE "C" NOT NULL,

    CONSTRAINT "server_values_pkey" PRIMARY KEY ("name")
);

CREATE TABLE "boards" (
    "id" SERIAL NOT NULL,
    "slug" TEXT COLLATE "C" NOT NULL,
    "settings" TEXT COLLATE "C" NOT NULL DEFAULT '{}',
    "seq" INTEGER NOT NULL DEFAULT 0,
    "cycles" TEXT COLLATE "C" NOT NULL DEFAULT '[]',
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "boards_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "events" (
    "key" SERIAL NOT NULL,
    "board" INTEGER NOT NULL,
    "task" TEXT COLLATE "C" NOT NULL,
    "line" TEXT COLLATE "C" NOT NULL,
    "hash" BIGINT NOT NULL,
    "pushedBy" TEXT COLLATE "C",

    CONSTRAINT "events_pkey" PRIMARY KEY ("key")
);

CREATE TABLE "files" (
    "board" INTEGER NOT NULL,
    "name" TEXT COLLATE "C" NOT NULL,
    "bytes" BYTEA NOT NULL,

    CONSTRAINT "files_pkey" PRIMARY KEY ("board","name")
);

CREATE TABLE "notes" (
    "board" INTEGER NOT NULL,
    "kind" TEXT COLLATE "C" NOT NULL,
    "key" TEXT COLLATE "C" NOT NULL,
    "value" TEXT COLLATE "C" NOT NULL,
    "until" BIGINT,

    CONSTRAINT "notes_pkey" PRIMARY KEY ("board","kind","key")
);

CREATE TABLE "tasks" (
    "num" SERIAL NOT NULL,
    "board" INTEGER NOT NULL,
    "id" TEXT COLLATE "C" NOT NULL,
    "seq" INTEGER NOT NULL,
    "changed" BIGINT NOT NULL,
    "deleted" INTEGER NOT NULL,
    "archived" INTEGER NOT NULL,
    "status" TEXT COLLATE "C" NOT NULL,
    "type" TEXT COLLATE "C" NOT NULL,
    "priority" INTEGER NOT NULL,
    "sort_key" TEXT COLLATE "C" NOT NULL,
    "created" TEXT COLLATE "C" NOT NULL,
    "claimable" INTEGER NOT NULL,
    "expires" BIGINT,
    "unattended" INTEGER NOT NULL,
    "parent" TEXT COLLATE "C",
    "author" TEXT COLLATE "C" NOT NULL,
    "assignee" TEXT COLLATE "C",
    "holder" TEXT COLLATE "C",
    "source" TEXT COLLATE "C",
    "run" TEXT COLLATE "C",
    "title" TEXT COLLATE "C" NOT NULL,
    "moved" TEXT COLLATE "C" NOT NULL,
    "closed" TEXT COLLATE "C",
    "awaits" TEXT COLLATE "C",
    "quiet" BIGINT,

    CONSTRAINT "tasks_pkey" PRIMARY KEY ("num")
);

CREATE TABLE "states" (
    "key" SERIAL NOT NULL,
    "board" INTEGER NOT NULL,
    "id" TEXT COLLATE "C" NOT NULL,
    "journey" TEXT COLLATE "C",
    "state" TEXT COLLATE "C" NOT NULL,

    CONSTRAINT "states_pkey" PRIMARY KEY ("key")
);

CREATE TABLE "texts" (
    "num" INTEGER NOT NULL,
    "title" TEXT COLLATE "C" NOT NULL,
    "text" TEXT COLLATE "C" NOT NULL,

    CONSTRAINT "texts_pkey" PRIMARY KEY ("num")
);

CREATE TABLE "links" (
    "board" INTEGER NOT NULL,
    "id" TEXT COLLATE "C" NOT NULL,
    "kind" TEXT COLLATE "C" NOT NULL,
    "target" TEXT COLLATE "C" NOT NULL,

    CONSTRAINT "links_pkey" PRIMARY KEY ("board","id","kind","target")
);

CREATE TABLE "labels" (
    "board" INTEGER NOT NULL,
    "num" INTEGER NOT NULL,
    "kind" TEXT COLLATE "C" NOT NULL,
    "key" TEXT COLLATE "C" NOT NULL,
    "label" TEXT COLLATE "C" NOT NULL,

    CONSTRAINT "labels_pkey" PRIMARY KEY ("num","kind","key")
);

CREATE TABLE "tallies" (
    "board" INTEGER NOT NULL,
    "status" TEXT COLLATE "C" NOT NULL,
    "archived" INTEGER NOT NULL,
    "type" TEXT COLLATE "C" NOT NULL,
    "priority" INTEGER NOT NULL,
    "kin" INTEGER NOT NULL,
    "tasks" INTEGER NOT NULL,

    CONSTRAINT "tallies_pkey" PRIMARY KEY ("board","status","archived","type","priority","kin")
);

CREATE TABLE "facets" (
    "board" INTEGER NOT NULL,
    "kind" TEXT COLLATE "C" NOT NULL,
    "key" TEXT COLLATE "C" NOT NULL,
    "label" TEXT COLLATE "C" NOT NULL,
    "tasks" INTEGER NOT NULL,

    CONSTRAINT "facets_pkey" PRIMARY KEY ("board","kind","key","label")
);

CREATE TABLE "workers" (
    "board" INTEGER NOT NULL,
    "id" TEXT COLLATE "C" NOT NULL,
    "owner" TEXT COLLATE "C" NOT NULL,
    "host" TEXT COLLATE "C" NOT NULL,
    "parallel" INTEGER NOT NULL,
    "since" TIMESTAMP(3) NOT NULL,
    "until" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "workers_pkey" PRIMARY KEY ("board","id")
);

CREATE TABLE "jobs" (
    "id" TEXT COLLATE "C" NOT NULL,
    "board" INTEGER NOT NULL,
    "operation" TEXT COLLATE "C" NOT NULL,
    "input" TEXT COLLATE "C" NOT NULL,
    "task" TEXT COLLATE "C",
    "by" TEXT COLLATE "C" NOT NULL,
    "agent" BOOLEAN NOT NULL,
    "worker" TEXT COLLATE "C",
    "result" TEXT COLLATE "C",
    "queuedAt" TIMESTAMP(3) NOT NULL,
    "endedAt" TIMESTAMP(3),

    CONSTRAINT "jobs_pkey" PRIMARY KEY ("id")
);

CREATE UNIQUE INDEX "users_email_key" ON "users"("email");

CREATE UNIQUE INDEX "sessions_token_key" ON "sessions"("token");

CREATE INDEX "sessions_userId_idx" ON "sessions"("userId");

CREATE INDEX "accounts_userId_idx" ON "accounts"("userId");

CREATE UNIQUE INDEX "accounts_providerId_accountId_key" ON "accounts"("providerId", "accountId");

CREATE INDEX "verifications_identifier_idx" ON "verifications"("identifier");

CREATE INDEX "members_board_idx" ON "members"("board");

CREATE UNIQUE INDEX "tokens_hash_key" ON "tokens"("hash");

CREATE INDEX "tokens_board_kind_idx" ON "tokens"("board", "kind");

CREATE INDEX "tokens_userId_idx" ON "tokens"("userId");

CREATE INDEX "one_time_links_email_idx" ON "one_time_links"("email");

CREATE INDEX "attempts_until_idx" ON "attempts"("until");

CREATE UNIQUE INDEX "boards_slug_key" ON "boards"("slug");

CREATE INDEX "events_board_task_hash_idx" ON "events"("board", "task", "hash");

CREATE INDEX "notes_until_idx" ON "notes"("until");

CREATE INDEX "tasks_seq" ON "tasks"("board", "seq");

CREATE INDEX "tasks_changed" ON "tasks"("board", "changed", "id");

CREATE INDEX "tasks_family" ON "tasks"("board", "parent");

CREATE INDEX "tasks_place" ON "tasks"("board", "sort_key", "created", "id");

CREATE INDEX "tasks_latest" ON "tasks"("board", "status", "changed", "id");

CREATE INDEX "tasks_column" ON "tasks"("board", "status", "sort_key", "created", "id", "deleted", "archived");

CREATE INDEX "tasks_claim" ON "tasks"("board", "claimable", "priority", "sort_key", "created", "id");

CREATE INDEX "tasks_source" ON "tasks"("board", "source");

CREATE INDEX "tasks_run" ON "tasks"("board", "run");

CREATE INDEX "tasks_closed" ON "tasks"("board", "closed" NULLS FIRST, "id", "deleted");

CREATE INDEX "tasks_awaits" ON "tasks"("board", "awaits", "priority", "moved", "id", "quiet", "deleted", "archived");

CREATE UNIQUE INDEX "tasks_board_id_key" ON "tasks"("board", "id");

CREATE UNIQUE INDEX "states_board_id_key" ON "states"("board", "id");

CREATE INDEX "links_board_target_idx" ON "links"("board", "target");

CREATE INDEX "labels_key" ON "labels"("board", "kind", "key", "num");

CREATE INDEX "jobs_board_endedAt_idx" ON "jobs"("board", "endedAt");

ALTER TABLE "sessions" ADD CONSTRAINT "sessions_userId_fkey" FOREIGN KEY ("userId") REFERENCES "users"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "accounts" ADD CONSTRAINT "accounts_userId_fkey" FOREIGN KEY ("userId") REFERENCES "users"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "members" ADD CONSTRAINT "members_userId_fkey" FOREIGN KEY ("userId") REFERENCES "users"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "tokens" ADD CONSTRAINT "tokens_userId_fkey" FOREIGN KEY ("userId") REFERENCES "users"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "one_time_links" ADD CONSTRAINT "one_time_links_userId_fkey" FOREIGN KEY ("userId") REFERENCES "users"("id") ON DELETE CASCADE ON UPDATE CASCADE;
