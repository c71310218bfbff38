PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE club (id TEXT NOT NULL, secret TEXT NOT NULL);
INSERT INTO club VALUES('7cf3924bb4194178a418f32b2775e4107703621ae74ae48063dd4f1ae54707ec','aa15ab4e69a249e4333582c381c63b81ee1da968f9ef6ca02990323ed93015f7');
CREATE TABLE drivers (
    id INTEGER PRIMARY KEY, key TEXT NOT NULL UNIQUE, name TEXT NOT NULL,
    removed INTEGER NOT NULL DEFAULT 0);
INSERT INTO drivers VALUES(1,'a8760d87e4b1db7fa6ba7c0957451498379fab81ea9de632b7667e49313e752b','Ada',0);
INSERT INTO drivers VALUES(2,'aac45f8d8df3c637b9debe98a52c6c027506831bd5e765145c9661fcdbdd9e04','<b>ob',0);
CREATE TABLE names (skeleton TEXT PRIMARY KEY, driver INTEGER NOT NULL REFERENCES drivers);
INSERT INTO names VALUES('ada',1);
INSERT INTO names VALUES('<b>ob',2);
CREATE TABLE rallies (file TEXT PRIMARY KEY, text TEXT NOT NULL);
CREATE TABLE boards (
    id INTEGER PRIMARY KEY, event TEXT NOT NULL, event_stage INTEGER NOT NULL,
    stage TEXT NOT NULL, handling TEXT NOT NULL, laps INTEGER NOT NULL, rules INTEGER NOT NULL,
    stage_name TEXT NOT NULL DEFAULT '', changed INTEGER NOT NULL DEFAULT 0,
    UNIQUE (event, event_stage, stage, handling, laps, rules));
INSERT INTO boards VALUES(1,'',0,'finland-01','classic',1,2,'Kuusijärvi',1798886742);
CREATE TABLE runs (
    id INTEGER PRIMARY KEY AUTOINCREMENT, board INTEGER NOT NULL REFERENCES boards,
    driver INTEGER NOT NULL REFERENCES drivers, class TEXT NOT NULL, car TEXT NOT NULL,
    time_cs INTEGER NOT NULL, aids TEXT NOT NULL, automatic INTEGER NOT NULL,
    weather TEXT NOT NULL, finish_weather TEXT NOT NULL,
    pauses INTEGER, restarts INTEGER, posted INTEGER NOT NULL,
    fingerprint INTEGER NOT NULL, bytes INTEGER NOT NULL, is_best INTEGER NOT NULL DEFAULT 0,
    UNIQUE (driver, board, class));
INSERT INTO runs VALUES(1,1,1,'works-hatch','kestrel',10413,'',1,'clear','clear',NULL,NULL,1798886741,-6474727459870554484,37428,1);
INSERT INTO runs VALUES(2,1,2,'tiny-front-drive','wren',11134,'',1,'clear','clear',NULL,NULL,1798886742,-3665888518042291510,40167,1);
CREATE TABLE replays (run INTEGER PRIMARY KEY REFERENCES runs ON DELETE CASCADE, bytes BLOB);
CREATE TABLE fingerprints (fingerprint INTEGER PRIMARY KEY, driver INTEGER);
INSERT INTO fingerprints VALUES(-6474727459870554484,1);
INSERT INTO fingerprints VALUES(-3665888518042291510,2);
CREATE TABLE attempts (
    board INTEGER NOT NULL REFERENCES boards, driver INTEGER NOT NULL REFERENCES drivers,
    nonce INTEGER NOT NULL, started INTEGER NOT NULL, decided INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (board, driver)) WITHOUT ROWID;
DELETE FROM sqlite_sequence;
INSERT INTO sqlite_sequence VALUES('runs',2);
CREATE INDEX names_by_driver ON names (driver);
CREATE INDEX boards_by_change ON boards (event, changed);
CREATE INDEX runs_overall ON runs (board, is_best, time_cs, posted);
CREATE INDEX runs_by_class ON runs (board, class, time_cs, posted);
COMMIT;
PRAGMA user_version = 1;
