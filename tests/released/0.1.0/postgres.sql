CREATE TABLE public._sqlx_migrations (
    version bigint NOT NULL,
    description text NOT NULL,
    installed_on timestamp with time zone DEFAULT now() NOT NULL,
    success boolean NOT NULL,
    checksum bytea NOT NULL,
    execution_time bigint NOT NULL
);
CREATE TABLE public.actions (
    room text NOT NULL,
    seq bigint NOT NULL,
    version bigint NOT NULL,
    at bigint NOT NULL,
    uptime bigint NOT NULL,
    action text NOT NULL
);
CREATE TABLE public.rooms (
    id text NOT NULL,
    created bigint NOT NULL,
    code text,
    expires bigint,
    listing text
);
CREATE TABLE public.uptime (
    total bigint NOT NULL,
    seen bigint NOT NULL
);
INSERT INTO public._sqlx_migrations VALUES (1, 'rooms', '2026-12-25 11:09:24.355883+00', true, '\xaa13b70ff731790008a3d9786aa916e26916e99ad2fcc5f80f1819bd2de147a7f8d993beb142f0b78d0c44859a580357', 40723917);
INSERT INTO public.actions VALUES ('sn6kbwhgdctjb3', 0, 1, 1798196966019, 1602, '{"type":"open","start":{"rules":"kalah,pie=on","position":"4,4,4,4,4,4/4,4,4,4,4,4 0-0 S"},"guess":true,"best_of":3,"opponent":"friend","level":null,"clock":null,"listed":false,"seed":207745609,"south":"Ada","north":"","token":"81c0095132455fcfcb85a27f055b0cf5d2d684714231f130a3ba20038ff3d3ba","invite":"5719eff686bee9fd84a8301f6d29c034c718dc8f9361c2830fd163e6ea3c03db","code":"c12fa123f22d4c8285154778fe1f5d63df5dda999b56e79f362662bcb454fd25","expires":5798196966018}');
INSERT INTO public.actions VALUES ('sn6kbwhgdctjb3', 1, 1, 1798196966030, 1614, '{"type":"join","ticket":0,"name":"Bo","token":"a1dd5d3ac3e50e4af1659d58e5eed8b6b5fcb2ed6990ee9d2c9e3d54f56d38c3","key":"8fa3aab2faa9b79e0a0398da5b5abd0780142442a5be80b9a64608d718cb1fcd"}');
INSERT INTO public.actions VALUES ('sn6kbwhgdctjb3', 2, 1, 1798196966037, 1621, '{"type":"transfer","side":"S","invite":"dd0fc80be4aa8c6ca9462260520726cab2df2500bfcb6c0eae627ef39a3b9449","expires":1798197566037}');
INSERT INTO public.actions VALUES ('sn6kbwhgdctjb3', 3, 1, 1798196966047, 1630, '{"type":"join","ticket":1,"name":"","token":"83f0fbb4ac396c29a148dd1182afcedefa4442fb10f4634487cc19776f4e6d5d","key":null}');
INSERT INTO public.actions VALUES ('sn6kbwhgdctjb3', 4, 1, 1798196966050, 1633, '{"type":"hide","hand":"left"}');
INSERT INTO public.actions VALUES ('sn6kbwhgdctjb3', 5, 1, 1798196966070, 1653, '{"type":"guess","hand":"right"}');
INSERT INTO public.actions VALUES ('sn6kbwhgdctjb3', 6, 1, 1798196966079, 1662, '{"type":"choose","starter":"S"}');
INSERT INTO public.actions VALUES ('sn6kbwhgdctjb3', 7, 1, 1798196966091, 1674, '{"type":"hints","side":"S","allow":true}');
INSERT INTO public.actions VALUES ('sn6kbwhgdctjb3', 8, 1, 1798196966095, 1678, '{"type":"hints","side":"N","allow":true}');
INSERT INTO public.actions VALUES ('sn6kbwhgdctjb3', 9, 1, 1798196966106, 1689, '{"type":"move","pit":2}');
INSERT INTO public.actions VALUES ('sn6kbwhgdctjb3', 10, 1, 1798196966112, 1695, '{"type":"ask-undo","side":"S"}');
INSERT INTO public.actions VALUES ('sn6kbwhgdctjb3', 11, 1, 1798196966118, 1702, '{"type":"decline-undo","side":"N"}');
INSERT INTO public.actions VALUES ('sn6kbwhgdctjb3', 12, 1, 1798196966126, 1709, '{"type":"ask-undo","side":"S"}');
INSERT INTO public.actions VALUES ('sn6kbwhgdctjb3', 13, 1, 1798196966130, 1713, '{"type":"undo","side":"S","steps":1}');
INSERT INTO public.actions VALUES ('sn6kbwhgdctjb3', 14, 1, 1798196966141, 1724, '{"type":"move","pit":1}');
INSERT INTO public.actions VALUES ('sn6kbwhgdctjb3', 15, 1, 1798196966146, 1729, '{"type":"move","pit":"swap"}');
INSERT INTO public.actions VALUES ('sn6kbwhgdctjb3', 16, 1, 1798196966152, 1736, '{"type":"resign","side":"S"}');
INSERT INTO public.actions VALUES ('sn6kbwhgdctjb3', 17, 1, 1798196966158, 1741, '{"type":"ready","side":"S"}');
INSERT INTO public.actions VALUES ('sn6kbwhgdctjb3', 18, 1, 1798196966166, 1749, '{"type":"next-game"}');
INSERT INTO public.actions VALUES ('sn6kbwhgdctjb3', 19, 1, 1798196966175, 1758, '{"type":"move","pit":3}');
INSERT INTO public.actions VALUES ('xk47tbc579ww98', 0, 1, 1798196966181, 1764, '{"type":"open","start":{"rules":"mangala","position":"4,4,4,4,4,4/4,4,4,4,4,4 0-0 S"},"guess":false,"best_of":1,"opponent":"computer","level":"easy","clock":null,"listed":false,"seed":168035733,"south":"","north":"","token":"26507f124e614e938ecb82376c1bf17fe5ac0b4dfdc523aebddaa1f9c8d05ac0","invite":null,"code":null,"expires":null}');
INSERT INTO public.actions VALUES ('xk47tbc579ww98', 1, 1, 1798196966194, 1778, '{"type":"move","pit":1}');
INSERT INTO public.actions VALUES ('xk47tbc579ww98', 2, 1, 1798196966209, 1792, '{"type":"move","pit":6}');
INSERT INTO public.actions VALUES ('xk47tbc579ww98', 3, 1, 1798196966236, 1819, '{"type":"move","pit":1}');
INSERT INTO public.actions VALUES ('xk47tbc579ww98', 4, 1, 1798196966241, 1824, '{"type":"move","pit":4}');
INSERT INTO public.actions VALUES ('xk47tbc579ww98', 5, 1, 1798196966250, 1833, '{"type":"move","pit":6}');
INSERT INTO public.actions VALUES ('xk47tbc579ww98', 6, 1, 1798196966256, 1839, '{"type":"move","pit":6}');
INSERT INTO public.actions VALUES ('xk47tbc579ww98', 7, 1, 1798196966261, 1844, '{"type":"move","pit":5}');
INSERT INTO public.actions VALUES ('xk47tbc579ww98', 8, 1, 1798196966282, 1865, '{"type":"move","pit":3}');
INSERT INTO public.actions VALUES ('xk47tbc579ww98', 9, 1, 1798196966293, 1877, '{"type":"move","pit":3}');
INSERT INTO public.actions VALUES ('xk47tbc579ww98', 10, 1, 1798196966298, 1881, '{"type":"move","pit":1}');
INSERT INTO public.actions VALUES ('xk47tbc579ww98', 11, 1, 1798196966310, 1893, '{"type":"move","pit":4}');
INSERT INTO public.actions VALUES ('xk47tbc579ww98', 12, 1, 1798196966313, 1896, '{"type":"move","pit":2}');
INSERT INTO public.actions VALUES ('xk47tbc579ww98', 13, 1, 1798196966322, 1905, '{"type":"move","pit":6}');
INSERT INTO public.actions VALUES ('xk47tbc579ww98', 14, 1, 1798196966325, 1908, '{"type":"move","pit":1}');
INSERT INTO public.actions VALUES ('xk47tbc579ww98', 15, 1, 1798196966346, 1930, '{"type":"move","pit":4}');
INSERT INTO public.actions VALUES ('xk47tbc579ww98', 16, 1, 1798196966353, 1936, '{"type":"move","pit":5}');
INSERT INTO public.actions VALUES ('xk47tbc579ww98', 17, 1, 1798196966374, 1957, '{"type":"move","pit":5}');
INSERT INTO public.actions VALUES ('xk47tbc579ww98', 18, 1, 1798196966380, 1963, '{"type":"move","pit":6}');
INSERT INTO public.actions VALUES ('xk47tbc579ww98', 19, 1, 1798196966386, 1969, '{"type":"move","pit":1}');
INSERT INTO public.actions VALUES ('xk47tbc579ww98', 20, 1, 1798196966412, 1996, '{"type":"move","pit":5}');
INSERT INTO public.actions VALUES ('xk47tbc579ww98', 21, 1, 1798196966426, 2014, '{"type":"move","pit":3}');
INSERT INTO public.actions VALUES ('xk47tbc579ww98', 22, 1, 1798196966431, 2020, '{"type":"move","pit":6}');
INSERT INTO public.actions VALUES ('xk47tbc579ww98', 23, 1, 1798196966436, 2024, '{"type":"move","pit":6}');
INSERT INTO public.actions VALUES ('xk47tbc579ww98', 24, 1, 1798196966446, 2034, '{"type":"move","pit":3}');
INSERT INTO public.actions VALUES ('xk47tbc579ww98', 25, 1, 1798196966472, 2060, '{"type":"move","pit":6}');
INSERT INTO public.actions VALUES ('mnxddzxpj23z8f', 0, 1, 1798196966477, 2066, '{"type":"open","start":{"rules":"oware","position":"4,4,6,3,3,4/4,4,6,3,3,4 0-0 S"},"guess":false,"best_of":1,"opponent":"local","level":null,"clock":{"seconds":1,"increment":1},"listed":false,"seed":598490664,"south":"","north":"Cy","token":"97be69e8eadd50fabae25681d71c1ae2698f70b8becd3d11a946318a47e3ba17","invite":null,"code":null,"expires":null}');
INSERT INTO public.actions VALUES ('mnxddzxpj23z8f', 1, 1, 1798196966493, 2081, '{"type":"move","pit":1}');
INSERT INTO public.actions VALUES ('mnxddzxpj23z8f', 2, 1, 1798196967494, 3081, '{"type":"flag","side":"N"}');
INSERT INTO public.actions VALUES ('q6qjgm2vttt777', 0, 1, 1798196968502, 4084, '{"type":"open","start":{"rules":"kalah","position":"4,4,4,4,4,4/4,4,4,4,4,4 0-0 S"},"guess":false,"best_of":1,"opponent":"friend","level":null,"clock":null,"listed":true,"seed":585063979,"south":"Ada","north":"","token":"045b2c347ece0f6bb084884c722af7ca5091c067e9b010c6722e76b0cc8122a5","invite":"c77d1e55e1d2cf86196caf81b1bebf523da27abc53bf51b749231672830c7529","code":"75e09d1efd1be31d0ecbb55fd2039513b2052c29e47c584e8ce704cae0863efc","expires":5798196968502}');
INSERT INTO public.rooms VALUES ('sn6kbwhgdctjb3', 1798196966019, 'c12fa123f22d4c8285154778fe1f5d63df5dda999b56e79f362662bcb454fd25', NULL, NULL);
INSERT INTO public.rooms VALUES ('xk47tbc579ww98', 1798196966181, NULL, NULL, NULL);
INSERT INTO public.rooms VALUES ('mnxddzxpj23z8f', 1798196966477, NULL, NULL, NULL);
INSERT INTO public.rooms VALUES ('q6qjgm2vttt777', 1798196968502, '75e09d1efd1be31d0ecbb55fd2039513b2052c29e47c584e8ce704cae0863efc', 5798196968502, '{"id":"q6qjgm2vttt777","name":"Ada","rules":"kalah","best_of":1,"clock":null}');
INSERT INTO public.uptime VALUES (4023, 1798196968434);
ALTER TABLE ONLY public._sqlx_migrations
    ADD CONSTRAINT _sqlx_migrations_pkey PRIMARY KEY (version);
ALTER TABLE ONLY public.actions
    ADD CONSTRAINT actions_pkey PRIMARY KEY (room, seq);
ALTER TABLE ONLY public.rooms
    ADD CONSTRAINT rooms_pkey PRIMARY KEY (id);
CREATE INDEX rooms_by_code ON public.rooms USING btree (code) WHERE (code IS NOT NULL);
CREATE INDEX rooms_by_expiry ON public.rooms USING btree (expires) WHERE (expires IS NOT NULL);
CREATE INDEX rooms_listed ON public.rooms USING btree (created) WHERE (listing IS NOT NULL);
