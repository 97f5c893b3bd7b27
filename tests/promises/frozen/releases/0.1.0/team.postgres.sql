SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
CREATE SCHEMA pgboss;
CREATE EXTENSION IF NOT EXISTS pg_trgm WITH SCHEMA public;
COMMENT ON EXTENSION pg_trgm IS 'text similarity measurement and index searching based on trigrams';
CREATE TYPE pgboss.job_state AS ENUM (
    'created',
    'retry',
    'active',
    'completed',
    'cancelled',
    'failed'
);
CREATE FUNCTION pgboss.create_queue(queue_name text, options json) RETURNS void
    LANGUAGE plpgsql
    AS $_$
    DECLARE
      table_name varchar := 'j' || encode(sha224(queue_name::bytea), 'hex');
      queue_created_on timestamptz;
    BEGIN
      WITH q as (
      INSERT INTO pgboss.queue (
        name,
        policy,
        retry_limit,
        retry_delay,
        retry_backoff,
        expire_seconds,
        retention_minutes,
        dead_letter,
        partition_name
      )
      VALUES (
        queue_name,
        options->>'policy',
        (options->>'retryLimit')::int,
        (options->>'retryDelay')::int,
        (options->>'retryBackoff')::bool,
        (options->>'expireInSeconds')::int,
        (options->>'retentionMinutes')::int,
        options->>'deadLetter',
        table_name
      )
      ON CONFLICT DO NOTHING
      RETURNING created_on
      )
      SELECT created_on into queue_created_on from q;
      IF queue_created_on IS NULL THEN
        RETURN;
      END IF;
      EXECUTE format('CREATE TABLE pgboss.%I (LIKE pgboss.job INCLUDING DEFAULTS)', table_name);
      EXECUTE format('ALTER TABLE pgboss.%1$I ADD PRIMARY KEY (name, id)', table_name);
      EXECUTE format('ALTER TABLE pgboss.%1$I ADD CONSTRAINT q_fkey FOREIGN KEY (name) REFERENCES pgboss.queue (name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED', table_name);
      EXECUTE format('ALTER TABLE pgboss.%1$I ADD CONSTRAINT dlq_fkey FOREIGN KEY (dead_letter) REFERENCES pgboss.queue (name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED', table_name);
      EXECUTE format('CREATE UNIQUE INDEX %1$s_i1 ON pgboss.%1$I (name, COALESCE(singleton_key, '''')) WHERE state = ''created'' AND policy = ''short''', table_name);
      EXECUTE format('CREATE UNIQUE INDEX %1$s_i2 ON pgboss.%1$I (name, COALESCE(singleton_key, '''')) WHERE state = ''active'' AND policy = ''singleton''', table_name);
      EXECUTE format('CREATE UNIQUE INDEX %1$s_i3 ON pgboss.%1$I (name, state, COALESCE(singleton_key, '''')) WHERE state <= ''active'' AND policy = ''stately''', table_name);
      EXECUTE format('CREATE UNIQUE INDEX %1$s_i4 ON pgboss.%1$I (name, singleton_on, COALESCE(singleton_key, '''')) WHERE state <> ''cancelled'' AND singleton_on IS NOT NULL', table_name);
      EXECUTE format('CREATE INDEX %1$s_i5 ON pgboss.%1$I (name, start_after) INCLUDE (priority, created_on, id) WHERE state < ''active''', table_name);
      EXECUTE format('ALTER TABLE pgboss.%I ADD CONSTRAINT cjc CHECK (name=%L)', table_name, queue_name);
      EXECUTE format('ALTER TABLE pgboss.job ATTACH PARTITION pgboss.%I FOR VALUES IN (%L)', table_name, queue_name);
    END;
    $_$;
CREATE FUNCTION pgboss.delete_queue(queue_name text) RETURNS void
    LANGUAGE plpgsql
    AS $$
    DECLARE
      table_name varchar;
    BEGIN
      WITH deleted as (
        DELETE FROM pgboss.queue
        WHERE name = queue_name
        RETURNING partition_name
      )
      SELECT partition_name from deleted INTO table_name;
      EXECUTE format('DROP TABLE IF EXISTS pgboss.%I', table_name);
    END;
    $$;
CREATE FUNCTION public.pairs(whole text) RETURNS tsvector
    LANGUAGE plpgsql IMMUTABLE STRICT COST 100000
    SET plan_cache_mode TO 'force_generic_plan'
    SET jit TO 'off'
    AS $$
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
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE pgboss.archive (
    id uuid NOT NULL,
    name text NOT NULL,
    priority integer NOT NULL,
    data jsonb,
    state pgboss.job_state NOT NULL,
    retry_limit integer NOT NULL,
    retry_count integer NOT NULL,
    retry_delay integer NOT NULL,
    retry_backoff boolean NOT NULL,
    start_after timestamp with time zone NOT NULL,
    started_on timestamp with time zone,
    singleton_key text,
    singleton_on timestamp without time zone,
    expire_in interval NOT NULL,
    created_on timestamp with time zone NOT NULL,
    completed_on timestamp with time zone,
    keep_until timestamp with time zone NOT NULL,
    output jsonb,
    dead_letter text,
    policy text,
    archived_on timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE pgboss.job (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    name text NOT NULL,
    priority integer DEFAULT 0 NOT NULL,
    data jsonb,
    state pgboss.job_state DEFAULT 'created'::pgboss.job_state NOT NULL,
    retry_limit integer DEFAULT 2 NOT NULL,
    retry_count integer DEFAULT 0 NOT NULL,
    retry_delay integer DEFAULT 0 NOT NULL,
    retry_backoff boolean DEFAULT false NOT NULL,
    start_after timestamp with time zone DEFAULT now() NOT NULL,
    started_on timestamp with time zone,
    singleton_key text,
    singleton_on timestamp without time zone,
    expire_in interval DEFAULT '00:15:00'::interval NOT NULL,
    created_on timestamp with time zone DEFAULT now() NOT NULL,
    completed_on timestamp with time zone,
    keep_until timestamp with time zone DEFAULT (now() + '14 days'::interval) NOT NULL,
    output jsonb,
    dead_letter text,
    policy text
)
PARTITION BY LIST (name);
CREATE TABLE pgboss.jb646c951b0018bde69d21f37b08a6efd2b2a121c0bc31d87d112ccc0 (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    name text NOT NULL,
    priority integer DEFAULT 0 NOT NULL,
    data jsonb,
    state pgboss.job_state DEFAULT 'created'::pgboss.job_state NOT NULL,
    retry_limit integer DEFAULT 2 NOT NULL,
    retry_count integer DEFAULT 0 NOT NULL,
    retry_delay integer DEFAULT 0 NOT NULL,
    retry_backoff boolean DEFAULT false NOT NULL,
    start_after timestamp with time zone DEFAULT now() NOT NULL,
    started_on timestamp with time zone,
    singleton_key text,
    singleton_on timestamp without time zone,
    expire_in interval DEFAULT '00:15:00'::interval NOT NULL,
    created_on timestamp with time zone DEFAULT now() NOT NULL,
    completed_on timestamp with time zone,
    keep_until timestamp with time zone DEFAULT (now() + '14 days'::interval) NOT NULL,
    output jsonb,
    dead_letter text,
    policy text,
    CONSTRAINT cjc CHECK ((name = 'runs-1'::text))
);
CREATE TABLE pgboss.queue (
    name text NOT NULL,
    policy text,
    retry_limit integer,
    retry_delay integer,
    retry_backoff boolean,
    expire_seconds integer,
    retention_minutes integer,
    dead_letter text,
    partition_name text,
    created_on timestamp with time zone DEFAULT now() NOT NULL,
    updated_on timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE pgboss.schedule (
    name text NOT NULL,
    cron text NOT NULL,
    timezone text,
    data jsonb,
    options jsonb,
    created_on timestamp with time zone DEFAULT now() NOT NULL,
    updated_on timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE pgboss.subscription (
    event text NOT NULL,
    name text NOT NULL,
    created_on timestamp with time zone DEFAULT now() NOT NULL,
    updated_on timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE pgboss.version (
    version integer NOT NULL,
    maintained_on timestamp with time zone,
    cron_on timestamp with time zone,
    monitored_on timestamp with time zone
);
CREATE TABLE public.accounts (
    id text NOT NULL COLLATE pg_catalog."C",
    "providerId" text NOT NULL COLLATE pg_catalog."C",
    "accountId" text NOT NULL COLLATE pg_catalog."C",
    "userId" text NOT NULL COLLATE pg_catalog."C",
    password text COLLATE pg_catalog."C",
    "accessToken" text COLLATE pg_catalog."C",
    "refreshToken" text COLLATE pg_catalog."C",
    "idToken" text COLLATE pg_catalog."C",
    "accessTokenExpiresAt" timestamp(3) without time zone,
    "refreshTokenExpiresAt" timestamp(3) without time zone,
    scope text COLLATE pg_catalog."C",
    "createdAt" timestamp(3) without time zone DEFAULT CURRENT_TIMESTAMP NOT NULL,
    "updatedAt" timestamp(3) without time zone NOT NULL
);
CREATE TABLE public.attempts (
    key text NOT NULL COLLATE pg_catalog."C",
    count integer NOT NULL,
    until timestamp(3) without time zone NOT NULL
);
CREATE TABLE public.boards (
    id integer NOT NULL,
    slug text NOT NULL COLLATE pg_catalog."C",
    settings text DEFAULT '{}'::text NOT NULL COLLATE pg_catalog."C",
    seq integer DEFAULT 0 NOT NULL,
    cycles text DEFAULT '[]'::text NOT NULL COLLATE pg_catalog."C",
    "createdAt" timestamp(3) without time zone DEFAULT CURRENT_TIMESTAMP NOT NULL
)
WITH (fillfactor='20');
CREATE SEQUENCE public.boards_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.boards_id_seq OWNED BY public.boards.id;
CREATE TABLE public.events (
    key integer NOT NULL,
    board integer NOT NULL,
    task text NOT NULL COLLATE pg_catalog."C",
    line text NOT NULL COLLATE pg_catalog."C",
    hash bigint NOT NULL,
    "pushedBy" text COLLATE pg_catalog."C"
);
ALTER TABLE ONLY public.events ALTER COLUMN board SET (n_distinct=1);
CREATE SEQUENCE public.events_key_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.events_key_seq OWNED BY public.events.key;
CREATE TABLE public.facets (
    board integer NOT NULL,
    kind text NOT NULL COLLATE pg_catalog."C",
    key text NOT NULL COLLATE pg_catalog."C",
    label text NOT NULL COLLATE pg_catalog."C",
    tasks integer NOT NULL
)
WITH (fillfactor='50');
CREATE TABLE public.files (
    board integer NOT NULL,
    name text NOT NULL COLLATE pg_catalog."C",
    bytes bytea NOT NULL
);
CREATE TABLE public.jobs (
    id text NOT NULL COLLATE pg_catalog."C",
    board integer NOT NULL,
    operation text NOT NULL COLLATE pg_catalog."C",
    input text NOT NULL COLLATE pg_catalog."C",
    task text COLLATE pg_catalog."C",
    by text NOT NULL COLLATE pg_catalog."C",
    agent boolean NOT NULL,
    worker text COLLATE pg_catalog."C",
    result text COLLATE pg_catalog."C",
    "queuedAt" timestamp(3) without time zone NOT NULL,
    "endedAt" timestamp(3) without time zone
);
CREATE TABLE public.labels (
    board integer NOT NULL,
    num integer NOT NULL,
    kind text NOT NULL COLLATE pg_catalog."C",
    key text NOT NULL COLLATE pg_catalog."C",
    label text NOT NULL COLLATE pg_catalog."C"
);
ALTER TABLE ONLY public.labels ALTER COLUMN board SET (n_distinct=1);
CREATE TABLE public.links (
    board integer NOT NULL,
    id text NOT NULL COLLATE pg_catalog."C",
    kind text NOT NULL COLLATE pg_catalog."C",
    target text NOT NULL COLLATE pg_catalog."C"
);
ALTER TABLE ONLY public.links ALTER COLUMN board SET (n_distinct=1);
CREATE TABLE public.members (
    board integer NOT NULL,
    "userId" text NOT NULL COLLATE pg_catalog."C",
    role text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE public.migrations_done (
    version integer NOT NULL,
    at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE public.notes (
    board integer NOT NULL,
    kind text NOT NULL COLLATE pg_catalog."C",
    key text NOT NULL COLLATE pg_catalog."C",
    value text NOT NULL COLLATE pg_catalog."C",
    until bigint
);
ALTER TABLE ONLY public.notes ALTER COLUMN board SET (n_distinct=1);
CREATE TABLE public.one_time_links (
    hash text NOT NULL COLLATE pg_catalog."C",
    kind text NOT NULL COLLATE pg_catalog."C",
    email text COLLATE pg_catalog."C",
    board integer,
    role text COLLATE pg_catalog."C",
    "userId" text COLLATE pg_catalog."C",
    "expiresAt" timestamp(3) without time zone NOT NULL
);
CREATE TABLE public.server_values (
    name text NOT NULL COLLATE pg_catalog."C",
    value text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE public.sessions (
    id text NOT NULL COLLATE pg_catalog."C",
    token text NOT NULL COLLATE pg_catalog."C",
    "userId" text NOT NULL COLLATE pg_catalog."C",
    "ipAddress" text COLLATE pg_catalog."C",
    "userAgent" text COLLATE pg_catalog."C",
    "expiresAt" timestamp(3) without time zone NOT NULL,
    "createdAt" timestamp(3) without time zone DEFAULT CURRENT_TIMESTAMP NOT NULL,
    "updatedAt" timestamp(3) without time zone NOT NULL
);
CREATE TABLE public.states (
    key integer NOT NULL,
    board integer NOT NULL,
    id text NOT NULL COLLATE pg_catalog."C",
    journey text COLLATE pg_catalog."C",
    state text NOT NULL COLLATE pg_catalog."C"
);
ALTER TABLE ONLY public.states ALTER COLUMN board SET (n_distinct=1);
CREATE SEQUENCE public.states_key_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.states_key_seq OWNED BY public.states.key;
CREATE TABLE public.tallies (
    board integer NOT NULL,
    status text NOT NULL COLLATE pg_catalog."C",
    archived integer NOT NULL,
    type text NOT NULL COLLATE pg_catalog."C",
    priority integer NOT NULL,
    kin integer NOT NULL,
    tasks integer NOT NULL
)
WITH (fillfactor='50');
CREATE TABLE public.tasks (
    num integer NOT NULL,
    board integer NOT NULL,
    id text NOT NULL COLLATE pg_catalog."C",
    seq integer NOT NULL,
    changed bigint NOT NULL,
    deleted integer NOT NULL,
    archived integer NOT NULL,
    status text NOT NULL COLLATE pg_catalog."C",
    type text NOT NULL COLLATE pg_catalog."C",
    priority integer NOT NULL,
    sort_key text NOT NULL COLLATE pg_catalog."C",
    created text NOT NULL COLLATE pg_catalog."C",
    claimable integer NOT NULL,
    expires bigint,
    unattended integer NOT NULL,
    parent text COLLATE pg_catalog."C",
    author text NOT NULL COLLATE pg_catalog."C",
    assignee text COLLATE pg_catalog."C",
    holder text COLLATE pg_catalog."C",
    source text COLLATE pg_catalog."C",
    run text COLLATE pg_catalog."C",
    title text NOT NULL COLLATE pg_catalog."C",
    moved text NOT NULL COLLATE pg_catalog."C",
    closed text COLLATE pg_catalog."C",
    awaits text COLLATE pg_catalog."C",
    quiet bigint
);
ALTER TABLE ONLY public.tasks ALTER COLUMN board SET (n_distinct=1);
CREATE SEQUENCE public.tasks_num_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.tasks_num_seq OWNED BY public.tasks.num;
CREATE TABLE public.texts (
    num integer NOT NULL,
    title text NOT NULL COLLATE pg_catalog."C",
    text text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE public.tokens (
    id text NOT NULL COLLATE pg_catalog."C",
    kind text NOT NULL COLLATE pg_catalog."C",
    hash text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL COLLATE pg_catalog."C",
    board integer,
    "userId" text NOT NULL COLLATE pg_catalog."C",
    "createdAt" timestamp(3) without time zone DEFAULT CURRENT_TIMESTAMP NOT NULL,
    "usedAt" timestamp(3) without time zone
);
CREATE TABLE public.users (
    id text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL COLLATE pg_catalog."C",
    email text NOT NULL COLLATE pg_catalog."C",
    "emailVerified" boolean DEFAULT false NOT NULL,
    image text COLLATE pg_catalog."C",
    admin boolean DEFAULT false NOT NULL,
    "createdAt" timestamp(3) without time zone DEFAULT CURRENT_TIMESTAMP NOT NULL,
    "updatedAt" timestamp(3) without time zone NOT NULL
);
CREATE TABLE public.verifications (
    id text NOT NULL COLLATE pg_catalog."C",
    identifier text NOT NULL COLLATE pg_catalog."C",
    value text NOT NULL COLLATE pg_catalog."C",
    "expiresAt" timestamp(3) without time zone NOT NULL,
    "createdAt" timestamp(3) without time zone DEFAULT CURRENT_TIMESTAMP NOT NULL,
    "updatedAt" timestamp(3) without time zone NOT NULL
);
CREATE TABLE public.workers (
    board integer NOT NULL,
    id text NOT NULL COLLATE pg_catalog."C",
    owner text NOT NULL COLLATE pg_catalog."C",
    host text NOT NULL COLLATE pg_catalog."C",
    parallel integer NOT NULL,
    since timestamp(3) without time zone NOT NULL,
    until timestamp(3) without time zone NOT NULL
);
ALTER TABLE ONLY pgboss.job ATTACH PARTITION pgboss.jb646c951b0018bde69d21f37b08a6efd2b2a121c0bc31d87d112ccc0 FOR VALUES IN ('runs-1');
ALTER TABLE ONLY public.boards ALTER COLUMN id SET DEFAULT nextval('public.boards_id_seq'::regclass);
ALTER TABLE ONLY public.events ALTER COLUMN key SET DEFAULT nextval('public.events_key_seq'::regclass);
ALTER TABLE ONLY public.states ALTER COLUMN key SET DEFAULT nextval('public.states_key_seq'::regclass);
ALTER TABLE ONLY public.tasks ALTER COLUMN num SET DEFAULT nextval('public.tasks_num_seq'::regclass);
INSERT INTO pgboss.jb646c951b0018bde69d21f37b08a6efd2b2a121c0bc31d87d112ccc0 VALUES
	('3c5c006f-9068-38ad-283d-aa80a171c086', 'runs-1', 0, '{"id": "m113x622ymqb"}', 'created', 0, 0, 0, false, '2026-01-05 08:01:31.057+00', NULL, NULL, NULL, '00:15:00', '2026-12-29 13:39:06.394334+00', NULL, '2125-12-12 08:01:31.057+00', NULL, NULL, 'standard');
INSERT INTO pgboss.queue VALUES
	('runs-1', 'standard', NULL, NULL, NULL, NULL, NULL, NULL, 'jb646c951b0018bde69d21f37b08a6efd2b2a121c0bc31d87d112ccc0', '2026-12-29 13:39:07.310322+00', '2026-12-29 13:39:07.310322+00');
INSERT INTO pgboss.version VALUES
	(24, NULL, NULL, NULL);
INSERT INTO public.accounts VALUES
	('7m3cn30jm29522pj8q8f', 'credential', '7jk6ggjz5cp4fbr1zw74', '7jk6ggjz5cp4fbr1zw74', '343a2e8bc8bd98466fe1d2df15d758e0:b3e983e39dc1496384f1c42648047a1a7c964a02f9f3f5706a57b8b844df8cd8d97fe9afd5ff9d8e97ac652bb6faf6977dce40c91762b8411d25299946088890', NULL, NULL, NULL, NULL, NULL, NULL, '2026-01-05 09:01:15.237', '2026-01-05 09:01:15.237'),
	('ddafdtsvc9hvrtwcmk83', 'credential', 'fd68xvpcfca4qmc7c8m5', 'fd68xvpcfca4qmc7c8m5', 'abff0a9e9e7187834e92604f8432fee2:62500eb39a772a0b2bbf2394bf154447341c0e0a692c21e8276041e58a6dc11a3d7a6da81dfe91a5bf378fbce48a6bb3fa5a34734b74ad199ddde4d6d788dde8', NULL, NULL, NULL, NULL, NULL, NULL, '2026-01-05 09:01:17.16', '2026-01-05 09:01:17.16'),
	('5yt2gf9v9hx0zr3bqd6x', 'credential', 'gk6nb376bqjxpkkry2a0', 'gk6nb376bqjxpkkry2a0', 'c09dc4b08f978cd2cef69b54f0ec78af:311c397d6e917959cac5073a54628e140d11aa5edefa5c79abddaf22e18a3e54b307ebea32793a442f02973093ca2dc6a07bfa9bb85a5a93680dc53cc61f7419', NULL, NULL, NULL, NULL, NULL, NULL, '2026-01-05 09:01:17.386', '2026-01-05 09:01:17.386');
INSERT INTO public.attempts VALUES
	('link 127.0.0.1', 0, '2026-01-05 09:11:14.829'),
	('password 127.0.0.1', 0, '2026-01-05 09:11:19.165');
INSERT INTO public.boards VALUES
	(1, 'shop', '{
  "name": "Shop",
  "checks": {
    "test": "echo tested"
  }
}
', 2, '[]', '2026-01-05 09:01:15.251'),
	(2, 'other', '{"name":"Other"}', 1, '[]', '2026-01-05 09:01:23.627');
INSERT INTO public.events VALUES
	(1, 1, '07v3jp8p99', '{"type":"created","at":"2026-01-05T09:00:19.201Z","by":"dev@example.com","set":{"title":"Deleted","sortKey":"a4"},"clock":1767603619201,"id":"0kwtf87yf410"}', 5210874505, 'admin@example.com'),
	(2, 1, '07v3jp8p99', '{"type":"deleted","at":"2026-01-05T09:00:19.827Z","by":"dev@example.com","clock":1767603619827,"id":"xtgq8dxjdva0"}', 65845006705, 'admin@example.com'),
	(3, 1, '16rwr0abat', '{"type":"created","at":"2026-01-05T09:00:01.112Z","by":"dev@example.com","set":{"title":"Sent as a pull request","sortKey":"a0"},"clock":1767603601112,"id":"ya73xv29hh6x"}', 46311354079, 'admin@example.com'),
	(4, 1, '16rwr0abat', '{"type":"changed","at":"2026-01-05T09:00:01.738Z","by":"bot","agent":true,"move":{"from":"todo","to":"in-progress","claim":{"by":"bot","agent":true,"worktree":"f2e9489f"}},"set":{"branch":"vibe/16rwr0abat-sent-as-a-pull-request","base":"main"},"clock":1767603601738,"id":"6x4deqkg9rfv"}', 45661215371, 'admin@example.com'),
	(5, 1, '16rwr0abat', '{"type":"changed","at":"2026-01-05T09:00:03.372Z","by":"bot","agent":true,"checks":[{"name":"test","command":"echo tested","exitCode":0,"ms":107,"tree":"0eb8923f04361d6bd736c624c7c3cb2b305753f0","branch":"vibe/16rwr0abat-sent-as-a-pull-request","worktree":"f2e9489f","log":"mk0xjp6rf2zr"}],"clock":1767603603372,"id":"wgtv1bfhk730"}', 38721823492, 'admin@example.com'),
	(6, 1, '16rwr0abat', '{"type":"changed","at":"2026-01-05T09:00:04.392Z","by":"bot","agent":true,"move":{"from":"in-progress","to":"review"},"comment":{"text":"Did Sent as a pull request"},"clock":1767603604392,"id":"669406g8hec8"}', 42798469538, 'admin@example.com'),
	(7, 1, '16rwr0abat', '{"type":"changed","at":"2026-01-05T09:00:05.927Z","by":"dev@example.com","move":{"from":"review","to":"todo"},"lineComments":[{"file":"a.txt","line":1,"side":"new","text":"Why a?"}],"clock":1767603605927,"id":"kt1m4pxp9vff"}', 7358579401, 'admin@example.com'),
	(8, 1, '16rwr0abat', '{"type":"changed","at":"2026-01-05T09:00:06.825Z","by":"dev@example.com","move":{"from":"todo","to":"review"},"comment":{"text":"It comes first"},"clock":1767603606825,"id":"avx58nfs81v8"}', 20973647101, 'admin@example.com'),
	(9, 1, '16rwr0abat', '{"type":"changed","at":"2026-01-05T09:00:10.015Z","by":"dev@example.com","set":{"pullRequest":"http://github.localhost/acme/shop/pull/1"},"merge":{"how":"pr","base":"main","from":"fc7a3b9703934a7c056550a2137dd741cde55e38","commit":"9a5cc60a92a2e17a306c972995f3bfc57f061602","tip":"9a5cc60a92a2e17a306c972995f3bfc57f061602"},"clock":1767603610015,"id":"36r9w20ez999"}', 59374334247, 'admin@example.com'),
	(10, 1, '340gkvag06', '{"type":"created","at":"2026-01-05T09:00:53.225Z","by":"dev@example.com","set":{"title":"Parked","sortKey":"aB"},"clock":1767603653225,"id":"njgf93d4bq70"}', 65259124693, 'admin@example.com'),
	(11, 1, '340gkvag06', '{"type":"changed","at":"2026-01-05T09:00:53.238Z","by":"dev@example.com","move":{"from":"todo","to":"in-progress","claim":{"by":"run-h62ghrnc","agent":true}},"set":{"branch":"vibe/340gkv-parked-h62g","base":"main"},"run":{"id":"h62ghrnc","seq":1,"progress":{},"plan":{"definition":{"name":"planned","start":"designer","maxLoops":3,"maxCostUsd":5,"loops":[{"name":"repair","maxRounds":3,"stopWhen":["same_findings"]}],"keepsDocuments":true,"filesFindings":true,"steps":[{"name":"designer","kind":"role","uses":"project/designer","duty":"planner","prompt":"Design it.","canEdit":false,"canRunCommands":false,"writes":"design.md","template":"project/design","templateText":"# Design\n","splits":true,"passTo":"sign-off"},{"name":"developer","kind":"role","duty":"developer","prompt":"Build it.","canEdit":true,"canRunCommands":false,"eachTask":true,"passTo":"tester"},{"name":"tester","kind":"role","duty":"tester","prompt":"Test it.","canEdit":false,"canRunCommands":false,"judges":true,"passTo":"done","failTo":"developer","loop":"repair"},{"name":"sign-off","kind":"approval","reads":["design.md"],"passTo":"developer","failTo":"designer"}]},"mode":"worktree","branch":"vibe/340gkv-parked-h62g","base":"f2c6cb65b0676a59db867e45ee684efd0ad31391","checks":{"test":"echo tested"}}},"clock":1767603653238,"id":"e90x49xnfe8h"}', 6425776687, 'admin@example.com'),
	(12, 1, '340gkvag06', '{"type":"changed","at":"2026-01-05T09:00:54.102Z","by":"run-h62ghrnc","agent":true,"log":{"kind":"decision","text":"Designed","source":"designer"},"move":{"from":"in-progress","to":"waiting","question":{"text":"sign-off: do you approve the work so far? To reject it, say what to change.","options":["Approve","Reject"],"approval":true,"documents":["design.md"]}},"set":{"summary":"The planned run (run-h62ghrnc) waits at sign-off. sign-off: do you approve the work so far? To reject it, say what to change.\n\n- designer (passed): Designed\n\nIts work is on `vibe/340gkv-parked-h62g`."},"run":{"id":"h62ghrnc","seq":2,"handoff":{"role":"designer","decision":"passed","summary":"Designed","tasks":[{"id":"hdt272snq0","title":"The part","description":"All of it","blockedBy":[]}],"agent":"mine","document":"design.md"},"progress":{"outcome":"blocked","role":"sign-off","parkedOn":"approval","reason":"sign-off: do you approve the work so far? To reject it, say what to change."}},"attach":[{"name":"design.md","size":9,"file":"2c1f01e37a150fd02e10dd63ce8a268c168a68813b40f16f18c3430319073ce6.md"}],"clock":1767603654102,"id":"2tc05afdxqf7"}', 13346913540, 'admin@example.com'),
	(13, 1, '340gkvag06', '{"type":"changed","at":"2026-01-05T09:00:54.798Z","by":"run-h62ghrnc","agent":true,"attach":[{"name":"progress.md","size":411,"file":"3e96fb39cad745b7f15790d6be5cc29e90c95f6d122675dde8aa8c45487070ed.md"},{"name":"decisions.md","size":166,"file":"f3db726df6c856aacaede7c07eeace4e3d45a9ab450335cd67cbbb66b56b78bc.md"}],"clock":1767603654798,"id":"jfscskefg81p"}', 8102240540, 'admin@example.com'),
	(14, 1, '890zsez77g', '{"type":"created","at":"2026-01-05T09:00:20.642Z","by":"dev@example.com","move":{"to":"backlog"},"set":{"title":"Undeleted","sortKey":"a5"},"clock":1767603620642,"id":"b8r48v8wgn6n"}', 61432320835, 'admin@example.com'),
	(15, 1, '890zsez77g', '{"type":"deleted","at":"2026-01-05T09:00:21.242Z","by":"dev@example.com","clock":1767603621242,"id":"nev8rfzngqve"}', 28879111528, 'admin@example.com'),
	(16, 1, '890zsez77g', '{"type":"undeleted","at":"2026-01-05T09:00:21.764Z","by":"dev@example.com","clock":1767603621764,"id":"yhrk45pmr53y"}', 55260208040, 'admin@example.com'),
	(17, 1, '9vp687nybq', '{"type":"created","at":"2026-01-05T09:00:11.673Z","by":"dev@example.com","set":{"title":"Login redirects to C:\\new\\table","description":"Two lines,\r\nand a\ttab.","type":"Bug","priority":"Critical","assignee":"ann","sortKey":"a2","parent":"a50pm5kwwx","workspace":"shop"},"add":{"tags":["auth","前端","old"],"files":["app.js","old.js"]},"attach":[{"name":"notes.md","size":9,"file":"1f2993541852aff90c5da92621bd5fc15770ac5c3cfcad8fe736afafc66faa2f.md"},{"name":"图.bin","size":4,"file":"d0585d080e1306012af277c93878dfdff7c00b3e8602893d8361bbcc6e8a791c.bin"},{"name":"old.txt","size":3,"file":"bca97160f4e1211fe659338d0a9705a7dff8aa3ea2e1be1cc1958100a33962c2.txt"}],"clock":1767603611673,"id":"8cp8g8enb7dd"}', 63226670646, 'admin@example.com'),
	(18, 1, '9vp687nybq', '{"type":"changed","at":"2026-01-05T09:00:12.373Z","by":"dev@example.com","remove":{"tags":["old"],"files":["old.js"]},"detach":["old.txt"],"clock":1767603612373,"id":"2evjzwndae15"}', 62011398458, 'admin@example.com'),
	(58, 1, 'zcyn9gk986', '{"type":"changed","at":"2026-01-05T09:00:52.022Z","by":"dev@example.com","move":{"from":"review","to":"done","partOf":"dam5g338"},"clock":1767603652022,"id":"0rt690z1y6wd"}', 68006010543, 'admin@example.com'),
	(19, 1, '9vp687nybq', '{"type":"changed","at":"2026-01-05T09:00:13.174Z","by":"dev@example.com","set":{"summary":"Half done"},"log":{"kind":"decision","text":"Kept the URL"},"clock":1767603613174,"id":"h4mescpcb87j"}', 438359671, 'admin@example.com'),
	(20, 1, '9vp687nybq', '{"type":"changed","at":"2026-01-05T09:00:13.933Z","by":"dev@example.com","comment":{"text":"Can @viewer look?"},"clock":1767603613933,"id":"7bx0arwtstq0"}', 33583954678, 'admin@example.com'),
	(21, 1, '9vp687nybq', '{"type":"changed","at":"2026-01-05T09:00:14.773Z","by":"bot","agent":true,"comment":{"text":"Soon","replyTo":"7bx0arwtstq0"},"clock":1767603614773,"id":"7cev61ktq9kc"}', 2346375495, 'admin@example.com'),
	(22, 1, 'a2bw02xd66', '{"type":"created","at":"2026-01-05T09:00:15.504Z","by":"dev@example.com","set":{"title":"Held","sortKey":"a1V"},"add":{"blockedBy":["9vp687nybq"],"related":["a50pm5kwwx"]},"clock":1767603615504,"id":"kcg70tyfp0gn"}', 3653881655, 'admin@example.com'),
	(23, 1, 'a2bw02xd66', '{"type":"changed","at":"2026-01-05T09:00:16.045Z","by":"first","agent":true,"move":{"from":"todo","to":"in-progress","claim":{"by":"first","agent":true,"worktree":"8852900e"}},"clock":1767603616045,"id":"y4fqyqtayfg3"}', 34943262111, 'admin@example.com'),
	(24, 1, 'a2bw02xd66', '{"type":"changed","at":"2026-01-05T09:00:16.690Z","by":"bot","agent":true,"move":{"from":"in-progress","to":"in-progress","claim":{"by":"bot","agent":true,"leaseMs":43200000,"worktree":"8852900e"},"takenFrom":"first"},"clock":1767603616690,"id":"cs1mkg0h1peg"}', 67908473287, 'admin@example.com'),
	(25, 1, 'a50pm5kwwx', '{"type":"created","at":"2026-01-05T09:00:11.043Z","by":"dev@example.com","move":{"to":"backlog"},"set":{"title":"结账 \"checkout\" 🛒","type":"Feature","sortKey":"a1"},"clock":1767603611043,"id":"f2daq05wm486"}', 68146526894, 'admin@example.com'),
	(26, 1, 'gsexd2rf8n', '{"type":"created","at":"2026-01-05T09:00:52.035Z","by":"dev@example.com","set":{"title":"No header","description":"No header\n\ntester found this in the planned run of q01664, as F2 (P3). It was still open when that work was accepted.","type":"Bug","priority":"Low","sortKey":"aA"},"add":{"blockedBy":["q016641683"]},"clock":1767603652035,"id":"we4dj417jyfb"}', 3635094660, 'admin@example.com'),
	(27, 1, 'hdt272snq0', '{"type":"created","at":"2026-01-05T09:00:54.138Z","by":"run-h62ghrnc","agent":true,"set":{"title":"The part","description":"All of it","author":"dev@example.com","sortKey":"aC","parent":"340gkvag06"},"clock":1767603654138,"id":"t84kee1t4yx1"}', 10933014172, 'admin@example.com'),
	(28, 1, 'hdt272snq0', '{"type":"changed","at":"2026-01-05T09:00:54.149Z","by":"run-h62ghrnc","agent":true,"move":{"from":"todo","to":"todo","partOf":"h62ghrnc"},"clock":1767603654149,"id":"kvmeb51jajrw"}', 45613699983, 'admin@example.com'),
	(29, 1, 'n26tpabp1y', '{"type":"created","at":"2026-01-05T09:00:23.850Z","by":"dev@example.com","set":{"title":"Make it green","sortKey":"a7","annotation":{"url":"http://127.0.0.1:46625/cart","selector":"#buy","source":null,"component":null,"text":null,"viewport":{"width":500,"height":400}}},"attach":[{"name":"baseline.json","size":242,"file":"bb43418d848dce6ae51f2b0ef9af8f2f21242bafad1898cb4ca03f79991ea89a.json"}],"clock":1767603623850,"id":"ycv18kcv15vz"}', 42689355261, 'admin@example.com'),
	(30, 1, 'n26tpabp1y', '{"type":"changed","at":"2026-01-05T09:00:30.967Z","by":"dev@example.com","verification":{"url":"http://127.0.0.1:46625/cart","resolves":true,"matches":1,"newConsoleErrors":[],"changedStyles":[{"property":"background-color","before":"rgb(200, 0, 0)","after":"rgb(239, 239, 239)"}],"box":{"x":8,"y":8,"width":67.125,"height":21},"htmlChanged":true,"findings":[],"pictured":true},"attach":[{"name":"after.png","size":1066,"file":"9da162213e16f3e8eba5d8ec76e262d115a8fe0f6087df34b040ec0b1ebb5096.png"}],"clock":1767603630967,"id":"mas1haf1v1ff"}', 12993712243, 'admin@example.com'),
	(31, 1, 'n26tpabp1y', '{"type":"changed","at":"2026-01-05T09:00:32.471Z","by":"dev@example.com","move":{"from":"todo","to":"review","waiver":"Only CSS"},"set":{"verdict":"cannot","verdictReason":"No design yet"},"comment":{"text":"Greener"},"clock":1767603632471,"id":"t8cgzvkzwes2"}', 29849768514, 'admin@example.com'),
	(32, 1, 'q016641683', '{"type":"created","at":"2026-01-05T09:00:36.698Z","by":"dev@example.com","set":{"title":"Finished","sortKey":"a8"},"clock":1767603636698,"id":"5psp6r138qd0"}', 58589182850, 'admin@example.com'),
	(33, 1, 'q016641683', '{"type":"changed","at":"2026-01-05T09:00:36.705Z","by":"dev@example.com","move":{"from":"todo","to":"in-progress","claim":{"by":"run-dam5g338","agent":true}},"set":{"branch":"vibe/q01664-finished-dam5","base":"main"},"run":{"id":"dam5g338","seq":1,"progress":{},"plan":{"definition":{"name":"planned","start":"designer","maxLoops":3,"maxCostUsd":5,"loops":[{"name":"repair","maxRounds":3,"stopWhen":["same_findings"]}],"keepsDocuments":true,"filesFindings":true,"steps":[{"name":"designer","kind":"role","uses":"project/designer","duty":"planner","prompt":"Design it.","canEdit":false,"canRunCommands":false,"writes":"design.md","template":"project/design","templateText":"# Design\n","splits":true,"passTo":"sign-off"},{"name":"developer","kind":"role","duty":"developer","prompt":"Build it.","canEdit":true,"canRunCommands":false,"eachTask":true,"passTo":"tester"},{"name":"tester","kind":"role","duty":"tester","prompt":"Test it.","canEdit":false,"canRunCommands":false,"judges":true,"passTo":"done","failTo":"developer","loop":"repair"},{"name":"sign-off","kind":"approval","reads":["design.md"],"passTo":"developer","failTo":"designer"}]},"mode":"worktree","branch":"vibe/q01664-finished-dam5","base":"fc7a3b9703934a7c056550a2137dd741cde55e38","checks":{"test":"echo tested"}}},"clock":1767603636705,"id":"c35m2jpgmejx"}', 18544032088, 'admin@example.com'),
	(34, 1, 'q016641683', '{"type":"changed","at":"2026-01-05T09:00:38.913Z","by":"run-dam5g338","agent":true,"log":{"kind":"decision","text":"Designed","source":"designer"},"move":{"from":"in-progress","to":"waiting","question":{"text":"sign-off: do you approve the work so far? To reject it, say what to change.","options":["Approve","Reject"],"approval":true,"documents":["design.md"]}},"set":{"summary":"The planned run (run-dam5g338) waits at sign-off. sign-off: do you approve the work so far? To reject it, say what to change.\n\n- designer (passed): Designed\n\nIts work is on `vibe/q01664-finished-dam5`."},"run":{"id":"dam5g338","seq":2,"handoff":{"role":"designer","decision":"passed","summary":"Designed","tasks":[{"id":"zcyn9gk986","title":"The part","description":"All of it","blockedBy":[]}],"agent":"mine","document":"design.md"},"progress":{"outcome":"blocked","role":"sign-off","parkedOn":"approval","reason":"sign-off: do you approve the work so far? To reject it, say what to change."}},"attach":[{"name":"design.md","size":9,"file":"2c1f01e37a150fd02e10dd63ce8a268c168a68813b40f16f18c3430319073ce6.md"}],"clock":1767603638913,"id":"h92xe73k2zrr"}', 31377243997, 'admin@example.com'),
	(35, 1, 'q016641683', '{"type":"changed","at":"2026-01-05T09:00:40.390Z","by":"run-dam5g338","agent":true,"attach":[{"name":"progress.md","size":413,"file":"eac8630e7e4da880c23d46fd4c9d25ad4add43533a32573551acdf15c6aad8c5.md"},{"name":"decisions.md","size":168,"file":"636f802588e4413e5c6a68b35d18caa41bd0044c690a3e1fe5ffbeaa34283a4a.md"}],"clock":1767603640390,"id":"fg3r9f1namrr"}', 34708488093, 'admin@example.com'),
	(36, 1, 'q016641683', '{"type":"changed","at":"2026-01-05T09:00:42.959Z","by":"dev@example.com","move":{"from":"waiting","to":"todo","answer":"Approve"},"clock":1767603642959,"id":"5qp6g2j02zsm"}', 34310292114, 'admin@example.com'),
	(37, 1, 'q016641683', '{"type":"changed","at":"2026-01-05T09:00:44.624Z","by":"dev@example.com","move":{"from":"todo","to":"in-progress","claim":{"by":"run-dam5g338","agent":true}},"run":{"id":"dam5g338","seq":3,"handoff":{"role":"sign-off","decision":"approved","summary":"Approve"},"progress":{"outcome":"running","role":"developer","parkedOn":null,"reason":null}},"clock":1767603644624,"id":"5pjr2ekjrwxg"}', 56260479666, 'admin@example.com'),
	(38, 1, 'q016641683', '{"type":"changed","at":"2026-01-05T09:00:45.586Z","by":"run-dam5g338","agent":true,"log":{"kind":"change","text":"Built","source":"developer"},"add":{"files":["work-q016641683.txt"]},"run":{"id":"dam5g338","seq":4,"handoff":{"role":"developer","decision":"implemented","summary":"Built","agent":"mine","task":"zcyn9gk986"},"progress":{"role":"tester"}},"clock":1767603645586,"id":"v4fdngx38y05"}', 37559520320, 'admin@example.com'),
	(39, 1, 'q016641683', '{"type":"changed","at":"2026-01-05T09:00:46.269Z","by":"run-dam5g338","agent":true,"run":{"id":"dam5g338","seq":5,"handoff":{"role":"tester","decision":"failed","summary":"Half done","findings":[{"text":"One line is too few","severity":"P1","id":"F1"}],"agent":"mine"},"progress":{"role":"developer","loops":1,"spared":1}},"clock":1767603646269,"id":"3p5qzvcg5evx"}', 2945153950, 'admin@example.com'),
	(40, 1, 'q016641683', '{"type":"changed","at":"2026-01-05T09:00:46.979Z","by":"run-dam5g338","agent":true,"log":{"kind":"change","text":"Built","source":"developer"},"run":{"id":"dam5g338","seq":6,"handoff":{"role":"developer","decision":"implemented","summary":"Built","agent":"mine"},"progress":{"role":"tester"}},"clock":1767603646979,"id":"f8fd7z1zj0zx"}', 47713973065, 'admin@example.com'),
	(41, 1, 'q016641683', '{"type":"changed","at":"2026-01-05T09:00:47.537Z","by":"run-dam5g338","agent":true,"run":{"id":"dam5g338","seq":7,"handoff":{"role":"tester","decision":"passed","summary":"Works","tests":{"passed":2,"failed":0,"skipped":0,"source":"tester"},"findings":[{"text":"No header","severity":"P3","id":"F2"}],"agent":"mine"},"progress":{"phase":"checks"}},"clock":1767603647537,"id":"45wg92mn0s1t"}', 2867116207, 'admin@example.com'),
	(42, 1, 'q016641683', '{"type":"changed","at":"2026-01-05T09:00:48.300Z","by":"run-dam5g338","agent":true,"checks":[{"name":"test","command":"echo tested","exitCode":0,"ms":112,"tree":"4f2ea6825f5d8fbece043aa13c96fa6c98d9ced6","branch":"vibe/q01664-finished-dam5","worktree":"47c4629c","log":"mk0xknuas1pt"}],"clock":1767603648300,"id":"sxhvn3pgssc8"}', 38471430142, 'admin@example.com'),
	(43, 1, 'q016641683', '{"type":"changed","at":"2026-01-05T09:00:48.426Z","by":"run-dam5g338","agent":true,"run":{"id":"dam5g338","seq":8,"progress":{"phase":"hand-in"}},"clock":1767603648426,"id":"aj7pds0krx9m"}', 4425749312, 'admin@example.com'),
	(44, 1, 'q016641683', '{"type":"changed","at":"2026-01-05T09:00:48.639Z","by":"run-dam5g338","agent":true,"attach":[{"name":"progress.md","size":456,"file":"ace0f7593fe4005a55b994dd3ac67ebc894fa35eb93c36e53b2f753ed91b8cfc.md"},{"name":"decisions.md","size":344,"file":"90c653e883aedaee18b607df120f4e7c64ac24dc85078374b623ced44ce042aa.md"},{"name":"retrospective.md","size":797,"file":"f041c5da8d4180d85cc436e1c399e6e31f0f774d75e7488134f6c5c184c8f64d.md"}],"clock":1767603648639,"id":"gsyjgsgm3b1q"}', 48759157346, 'admin@example.com'),
	(45, 1, 'q016641683', '{"type":"changed","at":"2026-01-05T09:00:49.023Z","by":"run-dam5g338","agent":true,"move":{"from":"in-progress","to":"review"},"set":{"summary":"**designer** (passed): Designed\n\n**sign-off** (approved): Approve\n\n**developer** (implemented): Built\n\n**tester** (passed): Works"},"comment":{"text":"The planned run passed after 1 loop. Green checks: test. The work is on `vibe/q01664-finished-dam5`."},"run":{"id":"dam5g338","seq":9,"progress":{"outcome":"passed"}},"clock":1767603649023,"id":"q7e1dwkkxb7a"}', 41461502581, 'admin@example.com'),
	(46, 1, 'q016641683', '{"type":"changed","at":"2026-01-05T09:00:52.008Z","by":"dev@example.com","move":{"from":"review","to":"done"},"merge":{"how":"merge","base":"main","from":"fc7a3b9703934a7c056550a2137dd741cde55e38","commit":"f2c6cb65b0676a59db867e45ee684efd0ad31391","tip":"6ca5e08721121a649cf937c455d118b6a6e57ef5"},"checks":[{"name":"test","command":"echo tested","exitCode":0,"ms":75,"tree":"4f2ea6825f5d8fbece043aa13c96fa6c98d9ced6","branch":"main","worktree":"33a53bf1","log":"mk0xkqge47ap"}],"clock":1767603652008,"id":"axz1p4j91czj"}', 10094382211, 'admin@example.com'),
	(47, 1, 'rsn5s5bp8t', '{"type":"created","at":"2026-01-05T09:00:56.093Z","by":"dev@example.com","set":{"title":"For the night","sortKey":"aD","unattended":true},"clock":1767603656093,"id":"ncbxhgcsnsa6"}', 594557721, 'admin@example.com'),
	(48, 1, 'rsn5s5bp8t', '{"type":"changed","at":"2026-01-05T09:00:59.623Z","by":"dev@example.com","comment":{"text":"Reset by git"},"clock":1767603659623,"id":"gzb0qzgx22h7"}', 57261085013, 'admin@example.com'),
	(49, 1, 'sha938rnmz', '{"type":"created","at":"2026-01-05T09:00:17.638Z","by":"dev@example.com","set":{"title":"Discarded","sortKey":"a3"},"clock":1767603617638,"id":"srdy67024f60"}', 57761336560, 'admin@example.com'),
	(50, 1, 'sha938rnmz', '{"type":"changed","at":"2026-01-05T09:00:18.384Z","by":"dev@example.com","move":{"from":"todo","to":"discarded","archived":true,"reason":"Not needed"},"clock":1767603618384,"id":"2xd145x144v0"}', 3216298127, 'admin@example.com'),
	(51, 1, 'sw66g391cc', '{"type":"created","at":"2026-01-05T09:00:59.110Z","by":"dev@example.com","set":{"title":"Removed by git","sortKey":"aE"},"attach":[{"name":"only.txt","size":9,"file":"53d196c2405d930becd1b86397192b9ad945bfcb314b2897744f01ae91032c52.txt"}],"clock":1767603659110,"id":"mvwmmna85m6r"}', 13968119018, 'admin@example.com'),
	(52, 1, 'vfcjfy9af3', '{"type":"created","at":"2025-12-01T08:00:00.000Z","by":"Vibeflow","imported":true,"set":{"title":"Imported","sortKey":"a6","source":{"format":"vibeflow","id":"abc123"},"commits":[{"sha":"abc1234","message":"Fix","at":"2025-12-02T08:00:00Z"}],"extra":{"mood":"calm"}},"clock":1764576000000,"id":"21fdv00rmt71"}', 33599170807, 'admin@example.com'),
	(53, 1, 'vfcjfy9af3', '{"type":"changed","at":"2025-12-01T08:00:00.000Z","by":"Vibeflow","imported":true,"move":{"from":"todo","to":"done"},"clock":1764576000001,"id":"ye00fs29dw6g"}', 63653614306, 'admin@example.com'),
	(54, 1, 'zcyn9gk986', '{"type":"created","at":"2026-01-05T09:00:38.985Z","by":"run-dam5g338","agent":true,"set":{"title":"The part","description":"All of it","author":"dev@example.com","sortKey":"a9","parent":"q016641683"},"clock":1767603638985,"id":"bxkajesjpyxe"}', 13516208499, 'admin@example.com'),
	(55, 1, 'zcyn9gk986', '{"type":"changed","at":"2026-01-05T09:00:38.992Z","by":"run-dam5g338","agent":true,"move":{"from":"todo","to":"todo","partOf":"dam5g338"},"clock":1767603638992,"id":"0k1mk0cqmvqd"}', 60640115948, 'admin@example.com'),
	(56, 1, 'zcyn9gk986', '{"type":"changed","at":"2026-01-05T09:00:44.636Z","by":"dev@example.com","move":{"from":"todo","to":"in-progress","claim":{"by":"run-dam5g338","agent":true},"partOf":"dam5g338"},"clock":1767603644636,"id":"03fkbkadt5dr"}', 37000953633, 'admin@example.com'),
	(57, 1, 'zcyn9gk986', '{"type":"changed","at":"2026-01-05T09:00:45.622Z","by":"run-dam5g338","agent":true,"move":{"from":"in-progress","to":"review","partOf":"dam5g338"},"clock":1767603645622,"id":"826z1fkrakhe"}', 61028388460, 'admin@example.com'),
	(59, 1, 'adtnsqhqw8', '{"type":"created","at":"2026-01-05T09:01:23.393Z","by":"admin@example.com","set":{"title":"Queued","sortKey":"aF"},"attach":[{"name":"online.txt","size":11,"file":"ac439b15680ca6ba81d197d81e6546a2e3af0961d1f49ad5e3a59f24645cce2a.txt"}],"clock":1767603683393,"id":"1x9tdb0njzmk"}', 58018766161, NULL),
	(60, 2, 'dc6xkgtr4v', '{"type":"created","at":"2026-01-05T09:01:23.678Z","by":"admin@example.com","set":{"title":"On another board","sortKey":"a0"},"clock":1767603683678,"id":"4wv9s5mvaxaq"}', 22870660048, NULL);
INSERT INTO public.facets VALUES
	(1, 'tag', 'auth', 'auth', 1),
	(1, 'tag', '前端', '前端', 1),
	(1, 'user', 'ann', 'ann', 1),
	(1, 'user', 'bot', 'bot', 1),
	(1, 'user', 'dev@example.com', 'dev@example.com', 13),
	(1, 'user', 'vibeflow', 'vibeflow', 1),
	(1, 'workspace', 'shop', 'shop', 1),
	(1, 'awaits', 'approval', '', 1),
	(1, 'awaits', 'holder', '', 1),
	(1, 'awaits', 'pull-request', '', 1),
	(1, 'awaits', 'review', '', 1),
	(1, 'user', 'admin@example.com', 'admin@example.com', 1),
	(2, 'user', 'admin@example.com', 'admin@example.com', 1);
INSERT INTO public.files VALUES
	(1, '1f2993541852aff90c5da92621bd5fc15770ac5c3cfcad8fe736afafc66faa2f.md', '\x23204e6f7465730d0a'),
	(1, '2c1f01e37a150fd02e10dd63ce8a268c168a68813b40f16f18c3430319073ce6.md', '\x232044657369676e0a'),
	(1, '3e96fb39cad745b7f15790d6be5cc29e90c95f6d122675dde8aa8c45487070ed.md', '\x232050726f67726573733a205061726b65640a0a54686520706c616e6e65642072756e20776169747320666f72206120706572736f6e206174207369676e2d6f66662e207369676e2d6f66663a20646f20796f7520617070726f76652074686520776f726b20736f206661723f20546f2072656a6563742069742c20736179207768617420746f206368616e67652e0a0a7c205374616765207c205374617465207c0a7c202d2d2d207c202d2d2d207c0a7c2064657369676e6572207c20646f6e65207c0a7c207369676e2d6f6666207c202a2a686572652a2a207c0a7c20646576656c6f706572207c20746f20636f6d65207c0a7c20746573746572207c20746f20636f6d65207c0a0a2323205461736b730a0a2d205b205d2054686520706172742028686474323732736e7130290a0a232320446f63756d656e74730a0a7c20446f63756d656e74207c2056657273696f6e73207c204c617374207772697474656e206279207c0a7c202d2d2d207c202d2d2d207c202d2d2d207c0a7c2064657369676e2e6d64207c2031207c2064657369676e6572207c0a'),
	(1, '53d196c2405d930becd1b86397192b9ad945bfcb314b2897744f01ae91032c52.txt', '\x4f6e6c792068657265'),
	(1, '636f802588e4413e5c6a68b35d18caa41bd0044c690a3e1fe5ffbeaa34283a4a.md', '\x23204465636973696f6e733a2046696e69736865640a0a7c205768656e202855544329207c2057686f207c204b696e64207c2057686174207c0a7c202d2d2d207c202d2d2d207c202d2d2d207c202d2d2d207c0a7c20323032362d30312d30352030393a3030207c2064657369676e6572207c20706c616e207c2044657369676e65642049742073706c69742074686520776f726b20696e746f3a2054686520706172742e207c0a'),
	(1, '90c653e883aedaee18b607df120f4e7c64ac24dc85078374b623ced44ce042aa.md', '\x23204465636973696f6e733a2046696e69736865640a0a7c205768656e202855544329207c2057686f207c204b696e64207c2057686174207c0a7c202d2d2d207c202d2d2d207c202d2d2d207c202d2d2d207c0a7c20323032362d30312d30352030393a3030207c2064657369676e6572207c20706c616e207c2044657369676e65642049742073706c69742074686520776f726b20696e746f3a2054686520706172742e207c0a7c20323032362d30312d30352030393a3030207c202a2a646576406578616d706c652e636f6d2a2a206174207369676e2d6f6666207c20617070726f76616c207c20417070726f7665207c0a7c20323032362d30312d30352030393a3030207c20746573746572207c207365746261636b207c2048616c6620646f6e65207c0a7c20323032362d30312d30352030393a3030207c20746573746572207c2076657264696374207c20576f726b73207c0a'),
	(1, '9da162213e16f3e8eba5d8ec76e262d115a8fe0f6087df34b040ec0b1ebb5096.png', '\x89504e470d0a1a0a0000000d494844520000005b0000002d08020000004e2f8012000003df49444154789cec9959286d5118c7d7398e9938c6a2949417ca5842661e281932862229cf0a793294f0e48112458922f220c503c99c48f262c8941009571933deffb5eb74eeaa7db2f7d9d7ede8fb3d68edbdbfbdcffefe6b7dffb5d6a6f9f8f860841e6a46fc0d29c2438af090223ca4080f29c2438af0680c5cebebebbbbfbf3f3c3c642688b7b7b7adad6d51511193884a6c850639acadad13131399c9323535f5f8f8285514d1aac1e830693900de1f59308988568d89160b878c2cc8597948111e0d938ebfbfffe9e9291a565656818181b1b1b1e5e5e50e0e0eec47204711d0dddd9d9999f9fcfcbcb5b5555c5cac56ab2b2b2bd98fc0a8aab1b0b0080808888c8c3c3939c1e1c1c18156abbdbbbb13ae42a9d6d6d6c6c6c6dcdc5cdd2d4d4d4d858585fa0f191919494f4fafabab4b4a4a4a4b4b6b6868787f7fc7f99d9d9dacacace4e4648cc1fafa7aac120606061020dcd5d1d181dfbab9b941fbe2e2c2c3c3e3e1e1812981b13eb2bdbd3d3939999292221680e500d605c7c7c7c2e1f0f0704e4e8e7e80b9b9f9eaea6a5c5c1c9e839cdbdbdb373636206b7676765e5edec4c4046ec1a5dedede848484959595a7a727dcb5b8b808a5e6e6e6d09e9e9e8e8e8eb6b1b1614a205391d2d252ed27e1e1e1789bf8f878b1482f2f2f0460bd87f6dadadaeded2dba9d8b7173738b8989410359797a7a5e5d5d21552885318293aeaeae9066747414617e7e7e90eff5f5757d7dbda0a000ba20607e7e1e62318590a9087ce4d727e7e7e7bebebef094b7b737b1e0fcfcfcfefe7e04202b248954b900fdee35333343241eebe4e4a43be9e8e8787d7d8d06c6c5d2d2124481a3474545410b9c9c9d9d35d0255231b66a2c2d2d4b4a4a1616168e8e8ee0af38a3db16e8d68ba9a9a9f06074fbd8d818573262b8b8b85c5e5eea0ed1c6d84103c5b5bcbc8c47c1bcdcdddd552a15dad8bff8f8f8308550603d828a7076764675200df6e9aff88b4ededcdc1402b03fc220aaaaaab2b7b70f0a0afaca339139041d1a1a42fbecec6c707050b0aab0b0b0dddddd9999190c101c464444b4b5b5c192997218eb2300b5d0d3d3a3d168ecececaaabab9b9b9b33323230a7a0b675a584e9666f6f4ff085af00ed3a3b3bbbbabae041212121a81161c2c2af848686eeefef634d8443b8186c1bf231e510ddfb22b79a9a1aa61030cbe0e06038ab308ebe0d744c4b4b8ba45b64aed024f1f2f2525b5b5b5656f6cd72c8e39fef6bc6c7c7316bc2592b2a2a9829203a46f00d8a29011c119334fb4fc8c842748c604a8369315306ef8f2c98445406feef4bdf59893fd017231e52848714e121457848111e52848714e121457848111e52848714e121457848111e52848714e1f90d0000ffff31e6531100000006494441540300839d8e75392a696e0000000049454e44ae426082'),
	(1, 'ace0f7593fe4005a55b994dd3ac67ebc894fa35eb93c36e53b2f753ed91b8cfc.md', '\x232050726f67726573733a2046696e69736865640a0a54686520706c616e6e65642072756e207061737365642e0a0a7c205374616765207c205374617465207c0a7c202d2d2d207c202d2d2d207c0a7c2064657369676e6572207c20646f6e65207c0a7c207369676e2d6f6666207c20646f6e65207c0a7c20646576656c6f706572207c20646f6e65207c0a7c20746573746572207c20646f6e65207c0a0a2323205461736b730a0a2d205b785d20546865207061727420287a63796e39676b393836290a0a232320446f63756d656e74730a0a7c20446f63756d656e74207c2056657273696f6e73207c204c617374207772697474656e206279207c0a7c202d2d2d207c202d2d2d207c202d2d2d207c0a7c2064657369676e2e6d64207c2031207c2064657369676e6572207c0a0a2323204f70656e2066696e64696e67730a0a7c2046696e64696e67207c205365766572697479207c20466f756e64207c205374617465207c2057686174207c0a7c202d2d2d207c202d2d2d207c202d2d2d207c202d2d2d207c202d2d2d207c0a7c204632207c205033207c20726f756e6420322c20627920746573746572207c202a2a6f70656e2a2a207c204e6f20686561646572207c0a'),
	(1, 'bb43418d848dce6ae51f2b0ef9af8f2f21242bafad1898cb4ca03f79991ea89a.json', '\x7b0a20227374796c6573223a207b0a2020226261636b67726f756e642d636f6c6f72223a2022726762283230302c20302c203029222c0a202022646973706c6179223a2022696e6c696e652d626c6f636b220a207d2c0a2022626f78223a207b0a20202278223a20382c0a20202279223a20382c0a2020227769647468223a2034302c0a202022686569676874223a2032300a207d2c0a202268746d6c223a20223c627574746f6e2069643d5c226275795c223e4275793c2f627574746f6e3e222c0a2022636f6e736f6c654572726f7273223a205b0a2020224572726f723a20616e206f6c64206f6e65220a205d0a7d0a'),
	(1, 'bca97160f4e1211fe659338d0a9705a7dff8aa3ea2e1be1cc1958100a33962c2.txt', '\x4f6c64'),
	(1, 'd0585d080e1306012af277c93878dfdff7c00b3e8602893d8361bbcc6e8a791c.bin', '\x000d0aff'),
	(1, 'eac8630e7e4da880c23d46fd4c9d25ad4add43533a32573551acdf15c6aad8c5.md', '\x232050726f67726573733a2046696e69736865640a0a54686520706c616e6e65642072756e20776169747320666f72206120706572736f6e206174207369676e2d6f66662e207369676e2d6f66663a20646f20796f7520617070726f76652074686520776f726b20736f206661723f20546f2072656a6563742069742c20736179207768617420746f206368616e67652e0a0a7c205374616765207c205374617465207c0a7c202d2d2d207c202d2d2d207c0a7c2064657369676e6572207c20646f6e65207c0a7c207369676e2d6f6666207c202a2a686572652a2a207c0a7c20646576656c6f706572207c20746f20636f6d65207c0a7c20746573746572207c20746f20636f6d65207c0a0a2323205461736b730a0a2d205b205d20546865207061727420287a63796e39676b393836290a0a232320446f63756d656e74730a0a7c20446f63756d656e74207c2056657273696f6e73207c204c617374207772697474656e206279207c0a7c202d2d2d207c202d2d2d207c202d2d2d207c0a7c2064657369676e2e6d64207c2031207c2064657369676e6572207c0a'),
	(1, 'f041c5da8d4180d85cc436e1c399e6e31f0f774d75e7488134f6c5c184c8f64d.md', '\x2320526574726f73706563746976653a2046696e69736865640a0a54686520706c616e6e65642072756e207061737365642e20497420746f6f6b20362073746570732e20566962652077726f7465207468697320706167652066726f6d207468652072756e2773207265636f72642e0a0a232320526f756e64730a0a45616368206661696c75726520656e6473206120726f756e642e20546865206669677572657320617265207468652066696e64696e677320746861742077657265206f70656e207468656e2e0a0a7c20526f756e64207c2053656e74206261636b206279207c205030207c205031207c205032207c205033207c205465737473207c0a7c202d2d2d207c202d2d2d207c202d2d2d207c202d2d2d207c202d2d2d207c202d2d2d207c202d2d2d207c0a7c2031207c20746573746572207c2030207c2031207c2030207c2030207c206e6f7420636f756e746564207c0a7c2032207c20207c2030207c2030207c2030207c2031207c2032206f66203220746573747320706173736564202831303025292c2062792074686520746573746572277320636f756e74207c0a0a232320576861742073656e742074686520776f726b206261636b0a0a2d207465737465722c207365746261636b3a2048616c6620646f6e650a0a232320576861742070656f706c6520646563696465640a0a2d207369676e2d6f66662c20617070726f76616c3a20417070726f76650a0a23232046696e64696e67730a0a7c2046696e64696e67207c205365766572697479207c20466f756e64207c205374617465207c2057686174207c0a7c202d2d2d207c202d2d2d207c202d2d2d207c202d2d2d207c202d2d2d207c0a7c204631207c205031207c20726f756e6420312c20627920746573746572207c20666978656420696e20726f756e642032207c204f6e65206c696e6520697320746f6f20666577207c0a7c204632207c205033207c20726f756e6420322c20627920746573746572207c202a2a6f70656e2a2a207c204e6f20686561646572207c0a0a2323204368616e6765732074686174205669626520706f696e746564206f75740a0a4e6f6e652e0a'),
	(1, 'f3db726df6c856aacaede7c07eeace4e3d45a9ab450335cd67cbbb66b56b78bc.md', '\x23204465636973696f6e733a205061726b65640a0a7c205768656e202855544329207c2057686f207c204b696e64207c2057686174207c0a7c202d2d2d207c202d2d2d207c202d2d2d207c202d2d2d207c0a7c20323032362d30312d30352030393a3030207c2064657369676e6572207c20706c616e207c2044657369676e65642049742073706c69742074686520776f726b20696e746f3a2054686520706172742e207c0a'),
	(1, 'ac439b15680ca6ba81d197d81e6546a2e3af0961d1f49ad5e3a59f24645cce2a.txt', '\x4d616465206f6e6c696e65');
INSERT INTO public.jobs VALUES
	('m113x622ymqb', 1, 'startRun', '{"workflow":"planned","id":"adtnsqhqw8"}', 'adtnsqhqw8', 'admin@example.com', false, NULL, NULL, '2026-01-05 09:01:23.525', NULL);
INSERT INTO public.labels VALUES
	(1, 2, 'user', 'dev@example.com', 'dev@example.com'),
	(1, 3, 'user', 'dev@example.com', 'dev@example.com'),
	(1, 4, 'user', 'dev@example.com', 'dev@example.com'),
	(1, 5, 'workspace', 'shop', 'shop'),
	(1, 5, 'tag', 'auth', 'auth'),
	(1, 5, 'tag', '前端', '前端'),
	(1, 5, 'file', '/app.js', ''),
	(1, 5, 'mention', 'viewer', ''),
	(1, 5, 'user', 'dev@example.com', 'dev@example.com'),
	(1, 5, 'user', 'ann', 'ann'),
	(1, 5, 'name', 'app.js', ''),
	(1, 6, 'user', 'dev@example.com', 'dev@example.com'),
	(1, 6, 'user', 'bot', 'bot'),
	(1, 7, 'user', 'dev@example.com', 'dev@example.com'),
	(1, 8, 'user', 'dev@example.com', 'dev@example.com'),
	(1, 9, 'user', 'dev@example.com', 'dev@example.com'),
	(1, 10, 'origin', 'http://127.0.0.1:46625', ''),
	(1, 10, 'user', 'dev@example.com', 'dev@example.com'),
	(1, 11, 'file', '/work-q016641683.txt', ''),
	(1, 11, 'user', 'dev@example.com', 'dev@example.com'),
	(1, 11, 'name', 'work-q016641683.txt', ''),
	(1, 12, 'user', 'dev@example.com', 'dev@example.com'),
	(1, 13, 'user', 'dev@example.com', 'dev@example.com'),
	(1, 14, 'user', 'dev@example.com', 'dev@example.com'),
	(1, 15, 'user', 'vibeflow', 'vibeflow'),
	(1, 16, 'user', 'dev@example.com', 'dev@example.com'),
	(1, 17, 'user', 'admin@example.com', 'admin@example.com'),
	(2, 18, 'user', 'admin@example.com', 'admin@example.com');
INSERT INTO public.links VALUES
	(1, '9vp687nybq', 'parent', 'a50pm5kwwx'),
	(1, 'a2bw02xd66', 'blockedBy', '9vp687nybq'),
	(1, 'a2bw02xd66', 'related', 'a50pm5kwwx'),
	(1, 'gsexd2rf8n', 'blockedBy', 'q016641683'),
	(1, 'hdt272snq0', 'parent', '340gkvag06'),
	(1, 'zcyn9gk986', 'parent', 'q016641683');
INSERT INTO public.members VALUES
	(1, '7jk6ggjz5cp4fbr1zw74', 'admin'),
	(1, 'fd68xvpcfca4qmc7c8m5', 'member'),
	(1, 'gk6nb376bqjxpkkry2a0', 'viewer'),
	(2, '7jk6ggjz5cp4fbr1zw74', 'admin');
INSERT INTO public.migrations_done VALUES
	(1, '2026-12-29 13:39:05.15431+00'),
	(2, '2026-12-29 13:39:05.15431+00');
INSERT INTO public.notes VALUES
	(1, 'receipt', 'MM2jVrGwRS94lmcByMitMhB3aXTpGoMUYrv2lNGKwp0', '{"result":58}', 1767607282831),
	(1, 'chat', 'chat', '{"boxes":{"webhook":{"sent":{"question-340gkvag06-1767603654102":1767603683197},"tries":{},"lastAsked":"question-340gkvag06-1767603654102"}},"letters":[]}', NULL),
	(1, 'chat', 'channels', '[{"name":"webhook","kind":"webhook","url":"{{receiver}}","secret":"dummy"}]', NULL);
INSERT INTO public.one_time_links VALUES
	('012780ec5ea544d8d6bd975116d01841e6de538c2d00ada3eee01e4e3671570d', 'join', 'late@example.com', 1, 'member', '7jk6ggjz5cp4fbr1zw74', '2026-01-12 09:01:18.267');
INSERT INTO public.server_values VALUES
	('publicUrl', 'http://127.0.0.1:35825'),
	('secret', 'lhNIBWRjXAg8fIwtPsy1W84z_87SvzfbQKhnlCxNPaM');
INSERT INTO public.sessions VALUES
	('bjSQyasrGUPB6POPE67KUfB3kTvBc1ei', 'zCkDhtUfvLAtsoufzbK4AiYrPKh8jzu4', '7jk6ggjz5cp4fbr1zw74', '', '', '2026-02-04 09:01:15.788', '2026-01-05 09:01:15.791', '2026-01-05 09:01:15.791'),
	('nTFgNzJFFoIIEF0f4kUvuVhFzG0uMkFk', 'c8SZgCUDeoINkFhQaCTH44iWt2sNAeCk', 'fd68xvpcfca4qmc7c8m5', '', '', '2026-02-04 09:01:18.172', '2026-01-05 09:01:18.172', '2026-01-05 09:01:18.172'),
	('R0VJJA619zEZDq0rKnBIyVZapp2nrNVV', 'goxiyUTouavaW42hKWYU1d0DH3CdUR02', 'gk6nb376bqjxpkkry2a0', '', '', '2026-02-04 09:01:18.197', '2026-01-05 09:01:18.197', '2026-01-05 09:01:18.197');
INSERT INTO public.states VALUES
	(1, 1, '07v3jp8p99', NULL, '{"id":"07v3jp8p99","title":"Deleted","description":"","summary":"","type":"Task","priority":"Medium","status":"todo","archived":false,"tags":[],"author":"dev@example.com","assignee":null,"createdAt":"2026-01-05T09:00:19.201Z","updatedAt":"2026-01-05T09:00:19.201Z","movedAt":"2026-01-05T09:00:19.201Z","closedAt":null,"sortKey":"a4","parent":null,"blockedBy":[],"related":[],"claim":null,"claimConflict":null,"annotation":null,"question":null,"workspace":null,"files":[],"unattended":false,"verdict":null,"verdictReason":null,"checks":[],"waiver":null,"verification":null,"run":null,"failedRuns":0,"branch":null,"base":null,"merge":null,"pullRequest":null,"commits":[],"attachments":[],"commentCount":0,"source":null,"deleted":true,"movedByRun":false,"clock":1767603619827,"changedClock":1767603619201}'),
	(2, 1, '16rwr0abat', '{"stays":[[1767603601112,"todo"],[1767603601738,"in-progress"],[1767603604392,"review"],[1767603605927,"todo"],[1767603606825,"review"]],"runs":[]}', '{"id":"16rwr0abat","title":"Sent as a pull request","description":"","summary":"","type":"Task","priority":"Medium","status":"review","archived":false,"tags":[],"author":"dev@example.com","assignee":null,"createdAt":"2026-01-05T09:00:01.112Z","updatedAt":"2026-01-05T09:00:10.015Z","movedAt":"2026-01-05T09:00:06.825Z","closedAt":null,"sortKey":"a0","parent":null,"blockedBy":[],"related":[],"claim":null,"claimConflict":null,"annotation":null,"question":null,"workspace":null,"files":[],"unattended":false,"verdict":null,"verdictReason":null,"checks":[{"name":"test","command":"echo tested","exitCode":0,"ms":107,"tree":"0eb8923f04361d6bd736c624c7c3cb2b305753f0","branch":"vibe/16rwr0abat-sent-as-a-pull-request","worktree":"f2e9489f","log":"mk0xjp6rf2zr","at":"2026-01-05T09:00:03.372Z"}],"waiver":null,"verification":null,"run":null,"failedRuns":0,"branch":"vibe/16rwr0abat-sent-as-a-pull-request","base":"main","merge":{"how":"pr","base":"main","from":"fc7a3b9703934a7c056550a2137dd741cde55e38","commit":"9a5cc60a92a2e17a306c972995f3bfc57f061602","tip":"9a5cc60a92a2e17a306c972995f3bfc57f061602"},"pullRequest":"http://github.localhost/acme/shop/pull/1","commits":[],"attachments":[],"commentCount":3,"source":null,"deleted":false,"movedByRun":false,"clock":1767603610015,"changedClock":1767603610015}'),
	(3, 1, '340gkvag06', '{"stays":[[1767603653225,"todo"],[1767603653238,"in-progress"],[1767603654102,"waiting"]],"runs":[]}', '{"id":"340gkvag06","title":"Parked","description":"","summary":"The planned run (run-h62ghrnc) waits at sign-off. sign-off: do you approve the work so far? To reject it, say what to change.\n\n- designer (passed): Designed\n\nIts work is on `vibe/340gkv-parked-h62g`.","type":"Task","priority":"Medium","status":"waiting","archived":false,"tags":[],"author":"dev@example.com","assignee":null,"createdAt":"2026-01-05T09:00:53.225Z","updatedAt":"2026-01-05T09:00:54.798Z","movedAt":"2026-01-05T09:00:54.102Z","closedAt":null,"sortKey":"aB","parent":null,"blockedBy":[],"related":[],"claim":null,"claimConflict":null,"annotation":null,"question":{"text":"sign-off: do you approve the work so far? To reject it, say what to change.","options":["Approve","Reject"],"approval":true,"documents":["design.md"]},"workspace":null,"files":[],"unattended":false,"verdict":null,"verdictReason":null,"checks":[],"waiver":null,"verification":null,"run":{"id":"h62ghrnc","workflow":"planned","outcome":"blocked","role":"sign-off","phase":"step","mode":"worktree","branch":"vibe/340gkv-parked-h62g","loops":0,"costUsd":0,"reason":"sign-off: do you approve the work so far? To reject it, say what to change.","flags":[],"answer":null,"documents":["design.md"]},"failedRuns":0,"branch":"vibe/340gkv-parked-h62g","base":"main","merge":null,"pullRequest":null,"commits":[],"attachments":[{"name":"design.md","size":9,"file":"2c1f01e37a150fd02e10dd63ce8a268c168a68813b40f16f18c3430319073ce6.md"},{"name":"progress.md","size":411,"file":"3e96fb39cad745b7f15790d6be5cc29e90c95f6d122675dde8aa8c45487070ed.md"},{"name":"decisions.md","size":166,"file":"f3db726df6c856aacaede7c07eeace4e3d45a9ab450335cd67cbbb66b56b78bc.md"}],"commentCount":0,"source":null,"deleted":false,"movedByRun":true,"clock":1767603654798,"changedClock":1767603654798}'),
	(4, 1, '890zsez77g', '{"stays":[[1767603620642,"backlog"]],"runs":[]}', '{"id":"890zsez77g","title":"Undeleted","description":"","summary":"","type":"Task","priority":"Medium","status":"backlog","archived":false,"tags":[],"author":"dev@example.com","assignee":null,"createdAt":"2026-01-05T09:00:20.642Z","updatedAt":"2026-01-05T09:00:20.642Z","movedAt":"2026-01-05T09:00:20.642Z","closedAt":null,"sortKey":"a5","parent":null,"blockedBy":[],"related":[],"claim":null,"claimConflict":null,"annotation":null,"question":null,"workspace":null,"files":[],"unattended":false,"verdict":null,"verdictReason":null,"checks":[],"waiver":null,"verification":null,"run":null,"failedRuns":0,"branch":null,"base":null,"merge":null,"pullRequest":null,"commits":[],"attachments":[],"commentCount":0,"source":null,"deleted":false,"movedByRun":false,"clock":1767603621764,"changedClock":1767603620642}'),
	(5, 1, '9vp687nybq', '{"stays":[[1767603611673,"todo"]],"runs":[]}', '{"id":"9vp687nybq","title":"Login redirects to C:\\new\\table","description":"Two lines,\r\nand a\ttab.","summary":"Half done","type":"Bug","priority":"Critical","status":"todo","archived":false,"tags":["auth","前端"],"author":"dev@example.com","assignee":"ann","createdAt":"2026-01-05T09:00:11.673Z","updatedAt":"2026-01-05T09:00:14.773Z","movedAt":"2026-01-05T09:00:11.673Z","closedAt":null,"sortKey":"a2","parent":"a50pm5kwwx","blockedBy":[],"related":[],"claim":null,"claimConflict":null,"annotation":null,"question":null,"workspace":"shop","files":["app.js"],"unattended":false,"verdict":null,"verdictReason":null,"checks":[],"waiver":null,"verification":null,"run":null,"failedRuns":0,"branch":null,"base":null,"merge":null,"pullRequest":null,"commits":[],"attachments":[{"name":"notes.md","size":9,"file":"1f2993541852aff90c5da92621bd5fc15770ac5c3cfcad8fe736afafc66faa2f.md"},{"name":"图.bin","size":4,"file":"d0585d080e1306012af277c93878dfdff7c00b3e8602893d8361bbcc6e8a791c.bin"}],"commentCount":2,"source":null,"deleted":false,"movedByRun":false,"clock":1767603614773,"changedClock":1767603614773}'),
	(6, 1, 'a2bw02xd66', '{"stays":[[1767603615504,"todo"],[1767603616045,"in-progress"]],"runs":[]}', '{"id":"a2bw02xd66","title":"Held","description":"","summary":"","type":"Task","priority":"Medium","status":"in-progress","archived":false,"tags":[],"author":"dev@example.com","assignee":null,"createdAt":"2026-01-05T09:00:15.504Z","updatedAt":"2026-01-05T09:00:16.690Z","movedAt":"2026-01-05T09:00:16.045Z","closedAt":null,"sortKey":"a1V","parent":null,"blockedBy":["9vp687nybq"],"related":["a50pm5kwwx"],"claim":{"by":"bot","at":"2026-01-05T09:00:16.690Z","expiresAt":"2026-01-05T21:00:16.690Z","activeAt":"2026-01-05T09:00:16.690Z","agent":true,"worktree":"8852900e"},"claimConflict":null,"annotation":null,"question":null,"workspace":null,"files":[],"unattended":false,"verdict":null,"verdictReason":null,"checks":[],"waiver":null,"verification":null,"run":null,"failedRuns":0,"branch":null,"base":null,"merge":null,"pullRequest":null,"commits":[],"attachments":[],"commentCount":0,"source":null,"deleted":false,"movedByRun":false,"clock":1767603616690,"changedClock":1767603616690}'),
	(7, 1, 'a50pm5kwwx', '{"stays":[[1767603611043,"backlog"]],"runs":[]}', '{"id":"a50pm5kwwx","title":"结账 \"checkout\" 🛒","description":"","summary":"","type":"Feature","priority":"Medium","status":"backlog","archived":false,"tags":[],"author":"dev@example.com","assignee":null,"createdAt":"2026-01-05T09:00:11.043Z","updatedAt":"2026-01-05T09:00:11.043Z","movedAt":"2026-01-05T09:00:11.043Z","closedAt":null,"sortKey":"a1","parent":null,"blockedBy":[],"related":[],"claim":null,"claimConflict":null,"annotation":null,"question":null,"workspace":null,"files":[],"unattended":false,"verdict":null,"verdictReason":null,"checks":[],"waiver":null,"verification":null,"run":null,"failedRuns":0,"branch":null,"base":null,"merge":null,"pullRequest":null,"commits":[],"attachments":[],"commentCount":0,"source":null,"deleted":false,"movedByRun":false,"clock":1767603611043,"changedClock":1767603611043}'),
	(8, 1, 'gsexd2rf8n', '{"stays":[[1767603652035,"todo"]],"runs":[]}', '{"id":"gsexd2rf8n","title":"No header","description":"No header\n\ntester found this in the planned run of q01664, as F2 (P3). It was still open when that work was accepted.","summary":"","type":"Bug","priority":"Low","status":"todo","archived":false,"tags":[],"author":"dev@example.com","assignee":null,"createdAt":"2026-01-05T09:00:52.035Z","updatedAt":"2026-01-05T09:00:52.035Z","movedAt":"2026-01-05T09:00:52.035Z","closedAt":null,"sortKey":"aA","parent":null,"blockedBy":["q016641683"],"related":[],"claim":null,"claimConflict":null,"annotation":null,"question":null,"workspace":null,"files":[],"unattended":false,"verdict":null,"verdictReason":null,"checks":[],"waiver":null,"verification":null,"run":null,"failedRuns":0,"branch":null,"base":null,"merge":null,"pullRequest":null,"commits":[],"attachments":[],"commentCount":0,"source":null,"deleted":false,"movedByRun":false,"clock":1767603652035,"changedClock":1767603652035}'),
	(9, 1, 'hdt272snq0', '{"stays":[[1767603654138,"todo"]],"runs":[]}', '{"id":"hdt272snq0","title":"The part","description":"All of it","summary":"","type":"Task","priority":"Medium","status":"todo","archived":false,"tags":[],"author":"dev@example.com","assignee":null,"createdAt":"2026-01-05T09:00:54.138Z","updatedAt":"2026-01-05T09:00:54.149Z","movedAt":"2026-01-05T09:00:54.138Z","closedAt":null,"sortKey":"aC","parent":"340gkvag06","blockedBy":[],"related":[],"claim":null,"claimConflict":null,"annotation":null,"question":null,"workspace":null,"files":[],"unattended":false,"verdict":null,"verdictReason":null,"checks":[],"waiver":null,"verification":null,"run":null,"failedRuns":0,"branch":null,"base":null,"merge":null,"pullRequest":null,"commits":[],"attachments":[],"commentCount":0,"source":null,"deleted":false,"movedByRun":false,"clock":1767603654149,"changedClock":1767603654149,"partOf":"h62ghrnc"}'),
	(10, 1, 'n26tpabp1y', '{"stays":[[1767603623850,"todo"],[1767603632471,"review"]],"runs":[]}', '{"id":"n26tpabp1y","title":"Make it green","description":"","summary":"","type":"Task","priority":"Medium","status":"review","archived":false,"tags":[],"author":"dev@example.com","assignee":null,"createdAt":"2026-01-05T09:00:23.850Z","updatedAt":"2026-01-05T09:00:32.471Z","movedAt":"2026-01-05T09:00:32.471Z","closedAt":null,"sortKey":"a7","parent":null,"blockedBy":[],"related":[],"claim":null,"claimConflict":null,"annotation":{"url":"http://127.0.0.1:46625/cart","selector":"#buy","source":null,"component":null,"text":null,"viewport":{"width":500,"height":400}},"question":null,"workspace":null,"files":[],"unattended":false,"verdict":"cannot","verdictReason":"No design yet","checks":[],"waiver":{"by":"dev@example.com","at":"2026-01-05T09:00:32.471Z","reason":"Only CSS"},"verification":{"url":"http://127.0.0.1:46625/cart","resolves":true,"matches":1,"newConsoleErrors":[],"changedStyles":[{"property":"background-color","before":"rgb(200, 0, 0)","after":"rgb(239, 239, 239)"}],"box":{"x":8,"y":8,"width":67.125,"height":21},"htmlChanged":true,"findings":[],"pictured":true,"at":"2026-01-05T09:00:30.967Z"},"run":null,"failedRuns":0,"branch":null,"base":null,"merge":null,"pullRequest":null,"commits":[],"attachments":[{"name":"baseline.json","size":242,"file":"bb43418d848dce6ae51f2b0ef9af8f2f21242bafad1898cb4ca03f79991ea89a.json"},{"name":"after.png","size":1066,"file":"9da162213e16f3e8eba5d8ec76e262d115a8fe0f6087df34b040ec0b1ebb5096.png"}],"commentCount":1,"source":null,"deleted":false,"movedByRun":false,"clock":1767603632471,"changedClock":1767603632471}'),
	(11, 1, 'q016641683', '{"stays":[[1767603636698,"todo"],[1767603636705,"in-progress"],[1767603638913,"waiting"],[1767603642959,"todo"],[1767603644624,"in-progress"],[1767603649023,"review"],[1767603652008,"done"]],"runs":[{"at":1767603649023,"workflow":"planned","agents":["mine"],"passed":true,"sentBack":false,"loops":1,"costUsd":0}]}', '{"id":"q016641683","title":"Finished","description":"","summary":"**designer** (passed): Designed\n\n**sign-off** (approved): Approve\n\n**developer** (implemented): Built\n\n**tester** (passed): Works","type":"Task","priority":"Medium","status":"done","archived":false,"tags":[],"author":"dev@example.com","assignee":null,"createdAt":"2026-01-05T09:00:36.698Z","updatedAt":"2026-01-05T09:00:52.008Z","movedAt":"2026-01-05T09:00:52.008Z","closedAt":"2026-01-05T09:00:52.008Z","sortKey":"a8","parent":null,"blockedBy":[],"related":[],"claim":null,"claimConflict":null,"annotation":null,"question":null,"workspace":null,"files":["work-q016641683.txt"],"unattended":false,"verdict":null,"verdictReason":null,"checks":[{"name":"test","command":"echo tested","exitCode":0,"ms":75,"tree":"4f2ea6825f5d8fbece043aa13c96fa6c98d9ced6","branch":"main","worktree":"33a53bf1","log":"mk0xkqge47ap","at":"2026-01-05T09:00:52.008Z"}],"waiver":null,"verification":null,"run":{"id":"dam5g338","workflow":"planned","outcome":"passed","role":"tester","phase":"hand-in","mode":"worktree","branch":"vibe/q01664-finished-dam5","loops":1,"costUsd":0,"reason":null,"flags":[],"answer":null,"documents":["design.md"]},"failedRuns":0,"branch":"vibe/q01664-finished-dam5","base":"main","merge":{"how":"merge","base":"main","from":"fc7a3b9703934a7c056550a2137dd741cde55e38","commit":"f2c6cb65b0676a59db867e45ee684efd0ad31391","tip":"6ca5e08721121a649cf937c455d118b6a6e57ef5"},"pullRequest":null,"commits":[],"attachments":[{"name":"design.md","size":9,"file":"2c1f01e37a150fd02e10dd63ce8a268c168a68813b40f16f18c3430319073ce6.md"},{"name":"progress.md","size":456,"file":"ace0f7593fe4005a55b994dd3ac67ebc894fa35eb93c36e53b2f753ed91b8cfc.md"},{"name":"decisions.md","size":344,"file":"90c653e883aedaee18b607df120f4e7c64ac24dc85078374b623ced44ce042aa.md"},{"name":"retrospective.md","size":797,"file":"f041c5da8d4180d85cc436e1c399e6e31f0f774d75e7488134f6c5c184c8f64d.md"}],"commentCount":1,"source":null,"deleted":false,"movedByRun":false,"clock":1767603652008,"changedClock":1767603652008}'),
	(12, 1, 'rsn5s5bp8t', '{"stays":[[1767603656093,"todo"]],"runs":[]}', '{"id":"rsn5s5bp8t","title":"For the night","description":"","summary":"","type":"Task","priority":"Medium","status":"todo","archived":false,"tags":[],"author":"dev@example.com","assignee":null,"createdAt":"2026-01-05T09:00:56.093Z","updatedAt":"2026-01-05T09:00:59.623Z","movedAt":"2026-01-05T09:00:56.093Z","closedAt":null,"sortKey":"aD","parent":null,"blockedBy":[],"related":[],"claim":null,"claimConflict":null,"annotation":null,"question":null,"workspace":null,"files":[],"unattended":true,"verdict":null,"verdictReason":null,"checks":[],"waiver":null,"verification":null,"run":null,"failedRuns":0,"branch":null,"base":null,"merge":null,"pullRequest":null,"commits":[],"attachments":[],"commentCount":1,"source":null,"deleted":false,"movedByRun":false,"clock":1767603659623,"changedClock":1767603659623}'),
	(13, 1, 'sha938rnmz', '{"stays":[[1767603617638,"todo"],[1767603618384,"discarded"]],"runs":[]}', '{"id":"sha938rnmz","title":"Discarded","description":"","summary":"","type":"Task","priority":"Medium","status":"discarded","archived":true,"tags":[],"author":"dev@example.com","assignee":null,"createdAt":"2026-01-05T09:00:17.638Z","updatedAt":"2026-01-05T09:00:18.384Z","movedAt":"2026-01-05T09:00:18.384Z","closedAt":"2026-01-05T09:00:18.384Z","sortKey":"a3","parent":null,"blockedBy":[],"related":[],"claim":null,"claimConflict":null,"annotation":null,"question":null,"workspace":null,"files":[],"unattended":false,"verdict":null,"verdictReason":null,"checks":[],"waiver":null,"verification":null,"run":null,"failedRuns":0,"branch":null,"base":null,"merge":null,"pullRequest":null,"commits":[],"attachments":[],"commentCount":0,"source":null,"deleted":false,"movedByRun":false,"clock":1767603618384,"changedClock":1767603618384}'),
	(14, 1, 'sw66g391cc', '{"stays":[[1767603659110,"todo"]],"runs":[]}', '{"id":"sw66g391cc","title":"Removed by git","description":"","summary":"","type":"Task","priority":"Medium","status":"todo","archived":false,"tags":[],"author":"dev@example.com","assignee":null,"createdAt":"2026-01-05T09:00:59.110Z","updatedAt":"2026-01-05T09:00:59.110Z","movedAt":"2026-01-05T09:00:59.110Z","closedAt":null,"sortKey":"aE","parent":null,"blockedBy":[],"related":[],"claim":null,"claimConflict":null,"annotation":null,"question":null,"workspace":null,"files":[],"unattended":false,"verdict":null,"verdictReason":null,"checks":[],"waiver":null,"verification":null,"run":null,"failedRuns":0,"branch":null,"base":null,"merge":null,"pullRequest":null,"commits":[],"attachments":[{"name":"only.txt","size":9,"file":"53d196c2405d930becd1b86397192b9ad945bfcb314b2897744f01ae91032c52.txt"}],"commentCount":0,"source":null,"deleted":false,"movedByRun":false,"clock":1767603659110,"changedClock":1767603659110}'),
	(15, 1, 'vfcjfy9af3', '{"stays":[[1764576000000,"todo"],[1764576000000,"done"]],"runs":[]}', '{"id":"vfcjfy9af3","title":"Imported","description":"","summary":"","type":"Task","priority":"Medium","status":"done","archived":false,"tags":[],"author":"Vibeflow","assignee":null,"createdAt":"2025-12-01T08:00:00.000Z","updatedAt":"2025-12-01T08:00:00.000Z","movedAt":"2025-12-01T08:00:00.000Z","closedAt":"2025-12-01T08:00:00.000Z","sortKey":"a6","parent":null,"blockedBy":[],"related":[],"claim":null,"claimConflict":null,"annotation":null,"question":null,"workspace":null,"files":[],"unattended":false,"verdict":null,"verdictReason":null,"checks":[],"waiver":null,"verification":null,"run":null,"failedRuns":0,"branch":null,"base":null,"merge":null,"pullRequest":null,"commits":[{"sha":"abc1234","message":"Fix","at":"2025-12-02T08:00:00Z"}],"attachments":[],"commentCount":0,"source":{"format":"vibeflow","id":"abc123"},"deleted":false,"movedByRun":false,"clock":1764576000001,"changedClock":1764576000001,"extra":{"mood":"calm"}}'),
	(16, 1, 'zcyn9gk986', '{"stays":[[1767603638985,"todo"],[1767603644636,"in-progress"],[1767603645622,"review"],[1767603652022,"done"]],"runs":[]}', '{"id":"zcyn9gk986","title":"The part","description":"All of it","summary":"","type":"Task","priority":"Medium","status":"done","archived":false,"tags":[],"author":"dev@example.com","assignee":null,"createdAt":"2026-01-05T09:00:38.985Z","updatedAt":"2026-01-05T09:00:52.022Z","movedAt":"2026-01-05T09:00:52.022Z","closedAt":"2026-01-05T09:00:52.022Z","sortKey":"a9","parent":"q016641683","blockedBy":[],"related":[],"claim":null,"claimConflict":null,"annotation":null,"question":null,"workspace":null,"files":[],"unattended":false,"verdict":null,"verdictReason":null,"checks":[],"waiver":null,"verification":null,"run":null,"failedRuns":0,"branch":null,"base":null,"merge":null,"pullRequest":null,"commits":[],"attachments":[],"commentCount":0,"source":null,"deleted":false,"movedByRun":false,"clock":1767603652022,"changedClock":1767603652022,"partOf":"dam5g338"}'),
	(17, 1, 'adtnsqhqw8', '{"stays":[[1767603683393,"todo"]],"runs":[]}', '{"id":"adtnsqhqw8","title":"Queued","description":"","summary":"","type":"Task","priority":"Medium","status":"todo","archived":false,"tags":[],"author":"admin@example.com","assignee":null,"createdAt":"2026-01-05T09:01:23.393Z","updatedAt":"2026-01-05T09:01:23.393Z","movedAt":"2026-01-05T09:01:23.393Z","closedAt":null,"sortKey":"aF","parent":null,"blockedBy":[],"related":[],"claim":null,"claimConflict":null,"annotation":null,"question":null,"workspace":null,"files":[],"unattended":false,"verdict":null,"verdictReason":null,"checks":[],"waiver":null,"verification":null,"run":null,"failedRuns":0,"branch":null,"base":null,"merge":null,"pullRequest":null,"commits":[],"attachments":[{"name":"online.txt","size":11,"file":"ac439b15680ca6ba81d197d81e6546a2e3af0961d1f49ad5e3a59f24645cce2a.txt"}],"commentCount":0,"source":null,"deleted":false,"movedByRun":false,"clock":1767603683393,"changedClock":1767603683393}'),
	(18, 2, 'dc6xkgtr4v', '{"stays":[[1767603683678,"todo"]],"runs":[]}', '{"id":"dc6xkgtr4v","title":"On another board","description":"","summary":"","type":"Task","priority":"Medium","status":"todo","archived":false,"tags":[],"author":"admin@example.com","assignee":null,"createdAt":"2026-01-05T09:01:23.678Z","updatedAt":"2026-01-05T09:01:23.678Z","movedAt":"2026-01-05T09:01:23.678Z","closedAt":null,"sortKey":"a0","parent":null,"blockedBy":[],"related":[],"claim":null,"claimConflict":null,"annotation":null,"question":null,"workspace":null,"files":[],"unattended":false,"verdict":null,"verdictReason":null,"checks":[],"waiver":null,"verification":null,"run":null,"failedRuns":0,"branch":null,"base":null,"merge":null,"pullRequest":null,"commits":[],"attachments":[],"commentCount":0,"source":null,"deleted":false,"movedByRun":false,"clock":1767603683678,"changedClock":1767603683678}');
INSERT INTO public.tallies VALUES
	(1, 'backlog', 0, 'Feature', 2, 0, 1),
	(1, 'backlog', 0, 'Task', 2, 0, 1),
	(1, 'discarded', 1, 'Task', 2, 0, 1),
	(1, 'done', 0, 'Task', 2, 0, 2),
	(1, 'done', 0, 'Task', 2, 31, 1),
	(1, 'in-progress', 0, 'Task', 2, 0, 1),
	(1, 'review', 0, 'Task', 2, 0, 2),
	(1, 'todo', 0, 'Bug', 0, 3, 1),
	(1, 'todo', 0, 'Bug', 3, 0, 1),
	(1, 'todo', 0, 'Task', 2, 0, 3),
	(1, 'todo', 0, 'Task', 2, 27, 1),
	(1, 'waiting', 0, 'Task', 2, 0, 1),
	(2, 'todo', 0, 'Task', 2, 0, 1);
INSERT INTO public.tasks VALUES
	(1, 1, '07v3jp8p99', 1, 1767603619201, 1, 0, 'todo', 'Task', 2, 'a4', '2026-01-05T09:00:19.201Z', 1, NULL, 0, NULL, 'dev@example.com', NULL, NULL, NULL, NULL, 'deleted', '2026-01-05T09:00:19.201Z', NULL, NULL, NULL),
	(2, 1, '16rwr0abat', 1, 1767603610015, 0, 0, 'review', 'Task', 2, 'a0', '2026-01-05T09:00:01.112Z', 0, NULL, 0, NULL, 'dev@example.com', NULL, NULL, NULL, NULL, 'sent as a pull request', '2026-01-05T09:00:06.825Z', NULL, 'pull-request', NULL),
	(3, 1, '340gkvag06', 1, 1767603654798, 0, 0, 'waiting', 'Task', 2, 'aB', '2026-01-05T09:00:53.225Z', 0, NULL, 0, NULL, 'dev@example.com', NULL, NULL, NULL, 'any', 'parked', '2026-01-05T09:00:54.102Z', NULL, 'approval', NULL),
	(4, 1, '890zsez77g', 1, 1767603620642, 0, 0, 'backlog', 'Task', 2, 'a5', '2026-01-05T09:00:20.642Z', 0, NULL, 0, NULL, 'dev@example.com', NULL, NULL, NULL, NULL, 'undeleted', '2026-01-05T09:00:20.642Z', NULL, NULL, NULL),
	(5, 1, '9vp687nybq', 1, 1767603614773, 0, 0, 'todo', 'Bug', 0, 'a2', '2026-01-05T09:00:11.673Z', 1, NULL, 0, 'a50pm5kwwx', 'dev@example.com', 'ann', NULL, NULL, NULL, 'login redirects to c:\new\table', '2026-01-05T09:00:11.673Z', NULL, NULL, NULL),
	(6, 1, 'a2bw02xd66', 1, 1767603616690, 0, 0, 'in-progress', 'Task', 2, 'a1V', '2026-01-05T09:00:15.504Z', 1, 1767646816690, 0, NULL, 'dev@example.com', NULL, 'bot', NULL, NULL, 'held', '2026-01-05T09:00:16.045Z', NULL, 'holder', 1767605416691),
	(7, 1, 'a50pm5kwwx', 1, 1767603611043, 0, 0, 'backlog', 'Feature', 2, 'a1', '2026-01-05T09:00:11.043Z', 0, NULL, 0, NULL, 'dev@example.com', NULL, NULL, NULL, NULL, '结账 "checkout" 🛒', '2026-01-05T09:00:11.043Z', NULL, NULL, NULL),
	(8, 1, 'gsexd2rf8n', 1, 1767603652035, 0, 0, 'todo', 'Bug', 3, 'aA', '2026-01-05T09:00:52.035Z', 1, NULL, 0, NULL, 'dev@example.com', NULL, NULL, NULL, NULL, 'no header', '2026-01-05T09:00:52.035Z', NULL, NULL, NULL),
	(9, 1, 'hdt272snq0', 1, 1767603654149, 0, 0, 'todo', 'Task', 2, 'aC', '2026-01-05T09:00:54.138Z', 1, NULL, 0, '340gkvag06', 'dev@example.com', NULL, NULL, NULL, NULL, 'the part', '2026-01-05T09:00:54.138Z', NULL, NULL, NULL),
	(10, 1, 'n26tpabp1y', 1, 1767603632471, 0, 0, 'review', 'Task', 2, 'a7', '2026-01-05T09:00:23.850Z', 0, NULL, 0, NULL, 'dev@example.com', NULL, NULL, NULL, NULL, 'make it green', '2026-01-05T09:00:32.471Z', NULL, 'review', NULL),
	(11, 1, 'q016641683', 1, 1767603652008, 0, 0, 'done', 'Task', 2, 'a8', '2026-01-05T09:00:36.698Z', 0, NULL, 0, NULL, 'dev@example.com', NULL, NULL, NULL, 'any', 'finished', '2026-01-05T09:00:52.008Z', '2026-01-05T09:00:52.008Z', NULL, NULL),
	(12, 1, 'rsn5s5bp8t', 1, 1767603659623, 0, 0, 'todo', 'Task', 2, 'aD', '2026-01-05T09:00:56.093Z', 1, NULL, 1, NULL, 'dev@example.com', NULL, NULL, NULL, NULL, 'for the night', '2026-01-05T09:00:56.093Z', NULL, NULL, NULL),
	(13, 1, 'sha938rnmz', 1, 1767603618384, 0, 1, 'discarded', 'Task', 2, 'a3', '2026-01-05T09:00:17.638Z', 0, NULL, 0, NULL, 'dev@example.com', NULL, NULL, NULL, NULL, 'discarded', '2026-01-05T09:00:18.384Z', '2026-01-05T09:00:18.384Z', NULL, NULL),
	(14, 1, 'sw66g391cc', 1, 1767603659110, 0, 0, 'todo', 'Task', 2, 'aE', '2026-01-05T09:00:59.110Z', 1, NULL, 0, NULL, 'dev@example.com', NULL, NULL, NULL, NULL, 'removed by git', '2026-01-05T09:00:59.110Z', NULL, NULL, NULL),
	(15, 1, 'vfcjfy9af3', 1, 1764576000001, 0, 0, 'done', 'Task', 2, 'a6', '2025-12-01T08:00:00.000Z', 0, NULL, 0, NULL, 'vibeflow', NULL, NULL, 'abc123', NULL, 'imported', '2025-12-01T08:00:00.000Z', '2025-12-01T08:00:00.000Z', NULL, NULL),
	(16, 1, 'zcyn9gk986', 1, 1767603652022, 0, 0, 'done', 'Task', 2, 'a9', '2026-01-05T09:00:38.985Z', 0, NULL, 0, 'q016641683', 'dev@example.com', NULL, NULL, NULL, NULL, 'the part', '2026-01-05T09:00:52.022Z', '2026-01-05T09:00:52.022Z', NULL, NULL),
	(17, 1, 'adtnsqhqw8', 2, 1767603683393, 0, 0, 'todo', 'Task', 2, 'aF', '2026-01-05T09:01:23.393Z', 1, NULL, 0, NULL, 'admin@example.com', NULL, NULL, NULL, NULL, 'queued', '2026-01-05T09:01:23.393Z', NULL, NULL, NULL),
	(18, 2, 'dc6xkgtr4v', 1, 1767603683678, 0, 0, 'todo', 'Task', 2, 'a0', '2026-01-05T09:01:23.678Z', 1, NULL, 0, NULL, 'admin@example.com', NULL, NULL, NULL, NULL, 'on another board', '2026-01-05T09:01:23.678Z', NULL, NULL, NULL);
INSERT INTO public.texts VALUES
	(1, 'deleted
', 'deleted
07v3jp8p99
'),
	(2, 'sent as a pull request
', 'sent as a pull request
did sent as a pull request
why a?
it comes first
16rwr0abat
'),
	(3, 'parked
', 'parked
the planned run (run-h62ghrnc) waits at sign-off. sign-off: do you approve the work so far? to reject it, say what to change.
- designer (passed): designed
its work is on `vibe/340gkv-parked-h62g`.
designed
340gkvag06
'),
	(4, 'undeleted
', 'undeleted
890zsez77g
'),
	(5, 'login redirects to c:\new\table
', 'login redirects to c:\new\table
two lines,and a	tab.
half done
kept the url
can @viewer look?
soon
auth
前端
9vp687nybq
'),
	(6, 'held
', 'held
a2bw02xd66
'),
	(7, '结账 "checkout" 🛒
', '结账 "checkout" 🛒
a50pm5kwwx
'),
	(8, 'no header
', 'no header
no header
tester found this in the planned run of q01664, as f2 (p3). it was still open when that work was accepted.
gsexd2rf8n
'),
	(9, 'the part
', 'the part
all of it
hdt272snq0
'),
	(10, 'make it green
', 'make it green
greener
n26tpabp1y
'),
	(11, 'finished
', 'finished
**designer** (passed): designed
**sign-off** (approved): approve
**developer** (implemented): built
**tester** (passed): works
designed
built
built
the planned run passed after 1 loop. green checks: test. the work is on `vibe/q01664-finished-dam5`.
q016641683
'),
	(12, 'for the night
', 'for the night
reset by git
rsn5s5bp8t
'),
	(13, 'discarded
', 'discarded
sha938rnmz
'),
	(14, 'removed by git
', 'removed by git
sw66g391cc
'),
	(15, 'imported
', 'imported
vfcjfy9af3
'),
	(16, 'the part
', 'the part
all of it
zcyn9gk986
'),
	(17, 'queued
', 'queued
adtnsqhqw8
'),
	(18, 'on another board
', 'on another board
dc6xkgtr4v
');
INSERT INTO public.tokens VALUES
	('fs8tyxv1v1g8', 'agent', '89f4f7ad9247deafb14b64d70b1844885eded47645c1a4f0e8cde17651728652', 'builder', 1, '7jk6ggjz5cp4fbr1zw74', '2026-01-05 09:01:18.366', NULL),
	('0bv1cywj2qce', 'login', 'e99568d349f96f9260d762b58b3fd6a3933369455681ddb8fe315cdd12890285', 'laptop', NULL, '7jk6ggjz5cp4fbr1zw74', '2026-01-05 09:01:20.188', '2026-01-05 09:01:20.399'),
	('0er1kdte9jan', 'page', 'aca64805d12a0e4da1c2cda13c88b5cfccd9adb52b746da723bba036b9572052', 'https://shop.example.com', 1, '7jk6ggjz5cp4fbr1zw74', '2026-01-05 09:01:23.319', NULL);
INSERT INTO public.users VALUES
	('7jk6ggjz5cp4fbr1zw74', 'Admin', 'admin@example.com', false, NULL, true, '2026-01-05 09:01:15.223', '2026-01-05 09:01:15.223'),
	('fd68xvpcfca4qmc7c8m5', 'member', 'member@example.com', false, NULL, false, '2026-01-05 09:01:17.156', '2026-01-05 09:01:17.156'),
	('gk6nb376bqjxpkkry2a0', 'viewer', 'viewer@example.com', false, NULL, false, '2026-01-05 09:01:17.343', '2026-01-05 09:01:17.343');
SELECT pg_catalog.setval('public.boards_id_seq', 2, true);
SELECT pg_catalog.setval('public.events_key_seq', 60, true);
SELECT pg_catalog.setval('public.states_key_seq', 18, true);
SELECT pg_catalog.setval('public.tasks_num_seq', 18, true);
ALTER TABLE ONLY pgboss.archive
    ADD CONSTRAINT archive_pkey PRIMARY KEY (name, id);
ALTER TABLE ONLY pgboss.job
    ADD CONSTRAINT job_pkey PRIMARY KEY (name, id);
ALTER TABLE ONLY pgboss.jb646c951b0018bde69d21f37b08a6efd2b2a121c0bc31d87d112ccc0
    ADD CONSTRAINT jb646c951b0018bde69d21f37b08a6efd2b2a121c0bc31d87d112ccc0_pkey PRIMARY KEY (name, id);
ALTER TABLE ONLY pgboss.queue
    ADD CONSTRAINT queue_pkey PRIMARY KEY (name);
ALTER TABLE ONLY pgboss.schedule
    ADD CONSTRAINT schedule_pkey PRIMARY KEY (name);
ALTER TABLE ONLY pgboss.subscription
    ADD CONSTRAINT subscription_pkey PRIMARY KEY (event, name);
ALTER TABLE ONLY pgboss.version
    ADD CONSTRAINT version_pkey PRIMARY KEY (version);
ALTER TABLE ONLY public.accounts
    ADD CONSTRAINT accounts_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.attempts
    ADD CONSTRAINT attempts_pkey PRIMARY KEY (key);
ALTER TABLE ONLY public.boards
    ADD CONSTRAINT boards_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_pkey PRIMARY KEY (key);
ALTER TABLE ONLY public.facets
    ADD CONSTRAINT facets_pkey PRIMARY KEY (board, kind, key, label);
ALTER TABLE ONLY public.files
    ADD CONSTRAINT files_pkey PRIMARY KEY (board, name);
ALTER TABLE ONLY public.jobs
    ADD CONSTRAINT jobs_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.labels
    ADD CONSTRAINT labels_pkey PRIMARY KEY (num, kind, key);
ALTER TABLE ONLY public.links
    ADD CONSTRAINT links_pkey PRIMARY KEY (board, id, kind, target);
ALTER TABLE ONLY public.members
    ADD CONSTRAINT members_pkey PRIMARY KEY ("userId", board);
ALTER TABLE ONLY public.migrations_done
    ADD CONSTRAINT migrations_done_pkey PRIMARY KEY (version);
ALTER TABLE ONLY public.notes
    ADD CONSTRAINT notes_pkey PRIMARY KEY (board, kind, key);
ALTER TABLE ONLY public.one_time_links
    ADD CONSTRAINT one_time_links_pkey PRIMARY KEY (hash);
ALTER TABLE ONLY public.server_values
    ADD CONSTRAINT server_values_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.states
    ADD CONSTRAINT states_pkey PRIMARY KEY (key);
ALTER TABLE ONLY public.tallies
    ADD CONSTRAINT tallies_pkey PRIMARY KEY (board, status, archived, type, priority, kin);
ALTER TABLE ONLY public.tasks
    ADD CONSTRAINT tasks_pkey PRIMARY KEY (num);
ALTER TABLE ONLY public.texts
    ADD CONSTRAINT texts_pkey PRIMARY KEY (num);
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.users
    ADD CONSTRAINT users_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.verifications
    ADD CONSTRAINT verifications_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.workers
    ADD CONSTRAINT workers_pkey PRIMARY KEY (board, id);
CREATE INDEX archive_i1 ON pgboss.archive USING btree (archived_on);
CREATE UNIQUE INDEX jb646c951b0018bde69d21f37b08a6efd2b2a121c0bc31d87d112ccc0_i1 ON pgboss.jb646c951b0018bde69d21f37b08a6efd2b2a121c0bc31d87d112ccc0 USING btree (name, COALESCE(singleton_key, ''::text)) WHERE ((state = 'created'::pgboss.job_state) AND (policy = 'short'::text));
CREATE UNIQUE INDEX jb646c951b0018bde69d21f37b08a6efd2b2a121c0bc31d87d112ccc0_i2 ON pgboss.jb646c951b0018bde69d21f37b08a6efd2b2a121c0bc31d87d112ccc0 USING btree (name, COALESCE(singleton_key, ''::text)) WHERE ((state = 'active'::pgboss.job_state) AND (policy = 'singleton'::text));
CREATE UNIQUE INDEX jb646c951b0018bde69d21f37b08a6efd2b2a121c0bc31d87d112ccc0_i3 ON pgboss.jb646c951b0018bde69d21f37b08a6efd2b2a121c0bc31d87d112ccc0 USING btree (name, state, COALESCE(singleton_key, ''::text)) WHERE ((state <= 'active'::pgboss.job_state) AND (policy = 'stately'::text));
CREATE UNIQUE INDEX jb646c951b0018bde69d21f37b08a6efd2b2a121c0bc31d87d112ccc0_i4 ON pgboss.jb646c951b0018bde69d21f37b08a6efd2b2a121c0bc31d87d112ccc0 USING btree (name, singleton_on, COALESCE(singleton_key, ''::text)) WHERE ((state <> 'cancelled'::pgboss.job_state) AND (singleton_on IS NOT NULL));
CREATE INDEX jb646c951b0018bde69d21f37b08a6efd2b2a121c0bc31d87d112ccc0_i5 ON pgboss.jb646c951b0018bde69d21f37b08a6efd2b2a121c0bc31d87d112ccc0 USING btree (name, start_after) INCLUDE (priority, created_on, id) WHERE (state < 'active'::pgboss.job_state);
CREATE UNIQUE INDEX "accounts_providerId_accountId_key" ON public.accounts USING btree ("providerId", "accountId");
CREATE INDEX "accounts_userId_idx" ON public.accounts USING btree ("userId");
CREATE INDEX attempts_until_idx ON public.attempts USING btree (until);
CREATE UNIQUE INDEX boards_slug_key ON public.boards USING btree (slug);
CREATE INDEX events_board_task_hash_idx ON public.events USING btree (board, task, hash);
CREATE INDEX "jobs_board_endedAt_idx" ON public.jobs USING btree (board, "endedAt");
CREATE INDEX labels_key ON public.labels USING btree (board, kind, key, num);
CREATE INDEX links_board_target_idx ON public.links USING btree (board, target);
CREATE INDEX members_board_idx ON public.members USING btree (board);
CREATE INDEX notes_until_idx ON public.notes USING btree (until);
CREATE INDEX one_time_links_email_idx ON public.one_time_links USING btree (email);
CREATE INDEX search_text ON public.texts USING gin (text public.gin_trgm_ops);
CREATE INDEX search_text_pairs ON public.texts USING gin (public.pairs(text));
CREATE INDEX search_title ON public.texts USING gin (title public.gin_trgm_ops);
CREATE INDEX search_title_pairs ON public.texts USING gin (public.pairs(title));
CREATE UNIQUE INDEX sessions_token_key ON public.sessions USING btree (token);
CREATE INDEX "sessions_userId_idx" ON public.sessions USING btree ("userId");
CREATE UNIQUE INDEX states_board_id_key ON public.states USING btree (board, id);
CREATE INDEX tasks_awaits ON public.tasks USING btree (board, awaits, priority, moved, id, quiet, deleted, archived);
CREATE UNIQUE INDEX tasks_board_id_key ON public.tasks USING btree (board, id);
CREATE INDEX tasks_changed ON public.tasks USING btree (board, changed, id);
CREATE INDEX tasks_claim ON public.tasks USING btree (board, claimable, priority, sort_key, created, id);
CREATE INDEX tasks_closed ON public.tasks USING btree (board, closed NULLS FIRST, id, deleted);
CREATE INDEX tasks_column ON public.tasks USING btree (board, status, sort_key, created, id, deleted, archived);
CREATE INDEX tasks_family ON public.tasks USING btree (board, parent);
CREATE INDEX tasks_latest ON public.tasks USING btree (board, status, changed, id);
CREATE INDEX tasks_place ON public.tasks USING btree (board, sort_key, created, id);
CREATE INDEX tasks_run ON public.tasks USING btree (board, run);
CREATE INDEX tasks_seq ON public.tasks USING btree (board, seq);
CREATE INDEX tasks_source ON public.tasks USING btree (board, source);
CREATE INDEX tokens_board_kind_idx ON public.tokens USING btree (board, kind);
CREATE UNIQUE INDEX tokens_hash_key ON public.tokens USING btree (hash);
CREATE INDEX "tokens_userId_idx" ON public.tokens USING btree ("userId");
CREATE UNIQUE INDEX users_email_key ON public.users USING btree (email);
CREATE INDEX verifications_identifier_idx ON public.verifications USING btree (identifier);
ALTER INDEX pgboss.job_pkey ATTACH PARTITION pgboss.jb646c951b0018bde69d21f37b08a6efd2b2a121c0bc31d87d112ccc0_pkey;
ALTER TABLE ONLY pgboss.jb646c951b0018bde69d21f37b08a6efd2b2a121c0bc31d87d112ccc0
    ADD CONSTRAINT dlq_fkey FOREIGN KEY (dead_letter) REFERENCES pgboss.queue(name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY pgboss.jb646c951b0018bde69d21f37b08a6efd2b2a121c0bc31d87d112ccc0
    ADD CONSTRAINT q_fkey FOREIGN KEY (name) REFERENCES pgboss.queue(name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY pgboss.queue
    ADD CONSTRAINT queue_dead_letter_fkey FOREIGN KEY (dead_letter) REFERENCES pgboss.queue(name);
ALTER TABLE ONLY pgboss.schedule
    ADD CONSTRAINT schedule_name_fkey FOREIGN KEY (name) REFERENCES pgboss.queue(name) ON DELETE CASCADE;
ALTER TABLE ONLY pgboss.subscription
    ADD CONSTRAINT subscription_name_fkey FOREIGN KEY (name) REFERENCES pgboss.queue(name) ON DELETE CASCADE;
ALTER TABLE ONLY public.accounts
    ADD CONSTRAINT "accounts_userId_fkey" FOREIGN KEY ("userId") REFERENCES public.users(id) ON UPDATE CASCADE ON DELETE CASCADE;
ALTER TABLE ONLY public.members
    ADD CONSTRAINT "members_userId_fkey" FOREIGN KEY ("userId") REFERENCES public.users(id) ON UPDATE CASCADE ON DELETE CASCADE;
ALTER TABLE ONLY public.one_time_links
    ADD CONSTRAINT "one_time_links_userId_fkey" FOREIGN KEY ("userId") REFERENCES public.users(id) ON UPDATE CASCADE ON DELETE CASCADE;
ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT "sessions_userId_fkey" FOREIGN KEY ("userId") REFERENCES public.users(id) ON UPDATE CASCADE ON DELETE CASCADE;
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT "tokens_userId_fkey" FOREIGN KEY ("userId") REFERENCES public.users(id) ON UPDATE CASCADE ON DELETE CASCADE;
