-- A live tournament. Its entries are the truth.
CREATE TABLE events (
    id TEXT PRIMARY KEY,
    created BIGINT NOT NULL,
    -- The hash of the code that its players join with.
    code TEXT NOT NULL UNIQUE,
    -- The number of its last entry. Moving it on makes a second writer of the same entry fail.
    seq BIGINT NOT NULL
);

CREATE TABLE event_entries (
    event TEXT NOT NULL,
    seq BIGINT NOT NULL,
    -- JSON.
    entry TEXT NOT NULL,
    PRIMARY KEY (event, seq)
);
