-- A room is one pair of players and all their games. Its actions are the truth; its row here only
-- lets it be found.
CREATE TABLE rooms (
    id TEXT PRIMARY KEY,
    created BIGINT NOT NULL,
    -- The hash of the invite's short code.
    code TEXT,
    -- When the room is deleted, unless somebody joins it.
    expires BIGINT,
    -- What the list of open games shows, as JSON, while anybody may join.
    listing TEXT
);
CREATE INDEX rooms_by_code ON rooms (code) WHERE code IS NOT NULL;
CREATE INDEX rooms_by_expiry ON rooms (expires) WHERE expires IS NOT NULL;
CREATE INDEX rooms_listed ON rooms (created) WHERE listing IS NOT NULL;

-- The key makes a second writer of the same step fail.
CREATE TABLE actions (
    room TEXT NOT NULL,
    seq BIGINT NOT NULL,
    version BIGINT NOT NULL,
    -- Milliseconds since 1970, and on the clock of the table uptime.
    at BIGINT NOT NULL,
    uptime BIGINT NOT NULL,
    action TEXT NOT NULL,
    PRIMARY KEY (room, seq)
);

-- One row: the milliseconds for which any server has been running, and when one last said so.
CREATE TABLE uptime (
    total BIGINT NOT NULL,
    seen BIGINT NOT NULL
);
INSERT INTO uptime (total, seen) VALUES (0, 0);
