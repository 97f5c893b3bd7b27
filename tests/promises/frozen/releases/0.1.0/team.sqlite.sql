PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE IF NOT EXISTS "boards" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "slug" TEXT NOT NULL,
    "settings" TEXT NOT NULL DEFAULT '{}',
    "seq" INTEGER NOT NULL DEFAULT 0,
    "cycles" TEXT NOT NULL DEFAULT '[]',
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP
);
INSERT INTO boards VALUES(1,'shop',replace('{\n  "name": "Shop",\n  "checks": {\n    "test": "echo tested"\n  }\n}\n','\n',char(10)),2,'[]','2026-01-05T09:01:15.251+00:00');
INSERT INTO boards VALUES(2,'other','{"name":"Other"}',1,'[]','2026-01-05T09:01:23.627+00:00');
CREATE TABLE IF NOT EXISTS "events" (
    "key" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "board" INTEGER NOT NULL,
    "task" TEXT NOT NULL,
    "line" TEXT NOT NULL,
    "hash" BIGINT NOT NULL,
    "pushedBy" TEXT
);
INSERT INTO events VALUES(1,1,'07v3jp8p99','{"type":"created","at":"2026-01-05T09:00:19.201Z","by":"dev@example.com","set":{"title":"Deleted","sortKey":"a4"},"clock":1767603619201,"id":"0kwtf87yf410"}',5210874505,'admin@example.com');
INSERT INTO events VALUES(2,1,'07v3jp8p99','{"type":"deleted","at":"2026-01-05T09:00:19.827Z","by":"dev@example.com","clock":1767603619827,"id":"xtgq8dxjdva0"}',65845006705,'admin@example.com');
INSERT INTO events VALUES(3,1,'16rwr0abat','{"type":"created","at":"2026-01-05T09:00:01.112Z","by":"dev@example.com","set":{"title":"Sent as a pull request","sortKey":"a0"},"clock":1767603601112,"id":"ya73xv29hh6x"}',46311354079,'admin@example.com');
INSERT INTO events VALUES(4,1,'16rwr0abat','{"type":"changed","at":"2026-01-05T09:00:01.738Z","by":"bot","agent":true,"move":{"from":"todo","to":"in-progress","claim":{"by":"bot","agent":true,"worktree":"f2e9489f"}},"set":{"branch":"vibe/16rwr0abat-sent-as-a-pull-request","base":"main"},"clock":1767603601738,"id":"6x4deqkg9rfv"}',45661215371,'admin@example.com');
INSERT INTO events VALUES(5,1,'16rwr0abat','{"type":"changed","at":"2026-01-05T09:00:03.372Z","by":"bot","agent":true,"checks":[{"name":"test","command":"echo tested","exitCode":0,"ms":107,"tree":"0eb8923f04361d6bd736c624c7c3cb2b305753f0","branch":"vibe/16rwr0abat-sent-as-a-pull-request","worktree":"f2e9489f","log":"mk0xjp6rf2zr"}],"clock":1767603603372,"id":"wgtv1bfhk730"}',38721823492,'admin@example.com');
INSERT INTO events VALUES(6,1,'16rwr0abat','{"type":"changed","at":"2026-01-05T09:00:04.392Z","by":"bot","agent":true,"move":{"from":"in-progress","to":"review"},"comment":{"text":"Did Sent as a pull request"},"clock":1767603604392,"id":"669406g8hec8"}',42798469538,'admin@example.com');
INSERT INTO events VALUES(7,1,'16rwr0abat','{"type":"changed","at":"2026-01-05T09:00:05.927Z","by":"dev@example.com","move":{"from":"review","to":"todo"},"lineComments":[{"file":"a.txt","line":1,"side":"new","text":"Why a?"}],"clock":1767603605927,"id":"kt1m4pxp9vff"}',7358579401,'admin@example.com');
INSERT INTO events VALUES(8,1,'16rwr0abat','{"type":"changed","at":"2026-01-05T09:00:06.825Z","by":"dev@example.com","move":{"from":"todo","to":"review"},"comment":{"text":"It comes first"},"clock":1767603606825,"id":"avx58nfs81v8"}',20973647101,'admin@example.com');
INSERT INTO events VALUES(9,1,'16rwr0abat','{"type":"changed","at":"2026-01-05T09:00:10.015Z","by":"dev@example.com","set":{"pullRequest":"http://github.localhost/acme/shop/pull/1"},"merge":{"how":"pr","base":"main","from":"fc7a3b9703934a7c056550a2137dd741cde55e38","commit":"9a5cc60a92a2e17a306c972995f3bfc57f061602","tip":"9a5cc60a92a2e17a306c972995f3bfc57f061602"},"clock":1767603610015,"id":"36r9w20ez999"}',59374334247,'admin@example.com');
INSERT INTO events VALUES(10,1,'340gkvag06','{"type":"created","at":"2026-01-05T09:00:53.225Z","by":"dev@example.com","set":{"title":"Parked","sortKey":"aB"},"clock":1767603653225,"id":"njgf93d4bq70"}',65259124693,'admin@example.com');
INSERT INTO events VALUES(11,1,'340gkvag06','{"type":"changed","at":"2026-01-05T09:00:53.238Z","by":"dev@example.com","move":{"from":"todo","to":"in-progress","claim":{"by":"run-h62ghrnc","agent":true}},"set":{"branch":"vibe/340gkv-parked-h62g","base":"main"},"run":{"id":"h62ghrnc","seq":1,"progress":{},"plan":{"definition":{"name":"planned","start":"designer","maxLoops":3,"maxCostUsd":5,"loops":[{"name":"repair","maxRounds":3,"stopWhen":["same_findings"]}],"keepsDocuments":true,"filesFindings":true,"steps":[{"name":"designer","kind":"role","uses":"project/designer","duty":"planner","prompt":"Design it.","canEdit":false,"canRunCommands":false,"writes":"design.md","template":"project/design","templateText":"# Design\n","splits":true,"passTo":"sign-off"},{"name":"developer","kind":"role","duty":"developer","prompt":"Build it.","canEdit":true,"canRunCommands":false,"eachTask":true,"passTo":"tester"},{"name":"tester","kind":"role","duty":"tester","prompt":"Test it.","canEdit":false,"canRunCommands":false,"judges":true,"passTo":"done","failTo":"developer","loop":"repair"},{"name":"sign-off","kind":"approval","reads":["design.md"],"passTo":"developer","failTo":"designer"}]},"mode":"worktree","branch":"vibe/340gkv-parked-h62g","base":"f2c6cb65b0676a59db867e45ee684efd0ad31391","checks":{"test":"echo tested"}}},"clock":1767603653238,"id":"e90x49xnfe8h"}',6425776687,'admin@example.com');
INSERT INTO events VALUES(12,1,'340gkvag06','{"type":"changed","at":"2026-01-05T09:00:54.102Z","by":"run-h62ghrnc","agent":true,"log":{"kind":"decision","text":"Designed","source":"designer"},"move":{"from":"in-progress","to":"waiting","question":{"text":"sign-off: do you approve the work so far? To reject it, say what to change.","options":["Approve","Reject"],"approval":true,"documents":["design.md"]}},"set":{"summary":"The planned run (run-h62ghrnc) waits at sign-off. sign-off: do you approve the work so far? To reject it, say what to change.\n\n- designer (passed): Designed\n\nIts work is on `vibe/340gkv-parked-h62g`."},"run":{"id":"h62ghrnc","seq":2,"handoff":{"role":"designer","decision":"passed","summary":"Designed","tasks":[{"id":"hdt272snq0","title":"The part","description":"All of it","blockedBy":[]}],"agent":"mine","document":"design.md"},"progress":{"outcome":"blocked","role":"sign-off","parkedOn":"approval","reason":"sign-off: do you approve the work so far? To reject it, say what to change."}},"attach":[{"name":"design.md","size":9,"file":"2c1f01e37a150fd02e10dd63ce8a268c168a68813b40f16f18c3430319073ce6.md"}],"clock":1767603654102,"id":"2tc05afdxqf7"}',13346913540,'admin@example.com');
INSERT INTO events VALUES(13,1,'340gkvag06','{"type":"changed","at":"2026-01-05T09:00:54.798Z","by":"run-h62ghrnc","agent":true,"attach":[{"name":"progress.md","size":411,"file":"3e96fb39cad745b7f15790d6be5cc29e90c95f6d122675dde8aa8c45487070ed.md"},{"name":"decisions.md","size":166,"file":"f3db726df6c856aacaede7c07eeace4e3d45a9ab450335cd67cbbb66b56b78bc.md"}],"clock":1767603654798,"id":"jfscskefg81p"}',8102240540,'admin@example.com');
INSERT INTO events VALUES(14,1,'890zsez77g','{"type":"created","at":"2026-01-05T09:00:20.642Z","by":"dev@example.com","move":{"to":"backlog"},"set":{"title":"Undeleted","sortKey":"a5"},"clock":1767603620642,"id":"b8r48v8wgn6n"}',61432320835,'admin@example.com');
INSERT INTO events VALUES(15,1,'890zsez77g','{"type":"deleted","at":"2026-01-05T09:00:21.242Z","by":"dev@example.com","clock":1767603621242,"id":"nev8rfzngqve"}',28879111528,'admin@example.com');
INSERT INTO events VALUES(16,1,'890zsez77g','{"type":"undeleted","at":"2026-01-05T09:00:21.764Z","by":"dev@example.com","clock":1767603621764,"id":"yhrk45pmr53y"}',55260208040,'admin@example.com');
INSERT INTO events VALUES(17,1,'9vp687nybq','{"type":"created","at":"2026-01-05T09:00:11.673Z","by":"dev@example.com","set":{"title":"Login redirects to C:\\new\\table","description":"Two lines,\r\nand a\ttab.","type":"Bug","priority":"Critical","assignee":"ann","sortKey":"a2","parent":"a50pm5kwwx","workspace":"shop"},"add":{"tags":["auth","前端","old"],"files":["app.js","old.js"]},"attach":[{"name":"notes.md","size":9,"file":"1f2993541852aff90c5da92621bd5fc15770ac5c3cfcad8fe736afafc66faa2f.md"},{"name":"图.bin","size":4,"file":"d0585d080e1306012af277c93878dfdff7c00b3e8602893d8361bbcc6e8a791c.bin"},{"name":"old.txt","size":3,"file":"bca97160f4e1211fe659338d0a9705a7dff8aa3ea2e1be1cc1958100a33962c2.txt"}],"clock":1767603611673,"id":"8cp8g8enb7dd"}',63226670646,'admin@example.com');
INSERT INTO events VALUES(18,1,'9vp687nybq','{"type":"changed","at":"2026-01-05T09:00:12.373Z","by":"dev@example.com","remove":{"tags":["old"],"files":["old.js"]},"detach":["old.txt"],"clock":1767603612373,"id":"2evjzwndae15"}',62011398458,'admin@example.com');
INSERT INTO events VALUES(19,1,'9vp687nybq','{"type":"changed","at":"2026-01-05T09:00:13.174Z","by":"dev@example.com","set":{"summary":"Half done"},"log":{"kind":"decision","text":"Kept the URL"},"clock":1767603613174,"id":"h4mescpcb87j"}',438359671,'admin@example.com');
INSERT INTO events VALUES(20,1,'9vp687nybq','{"type":"changed","at":"2026-01-05T09:00:13.933Z","by":"dev@example.com","comment":{"text":"Can @viewer look?"},"clock":1767603613933,"id":"7bx0arwtstq0"}',33583954678,'admin@example.com');
INSERT INTO events VALUES(21,1,'9vp687nybq','{"type":"changed","at":"2026-01-05T09:00:14.773Z","by":"bot","agent":true,"comment":{"text":"Soon","replyTo":"7bx0arwtstq0"},"clock":1767603614773,"id":"7cev61ktq9kc"}',2346375495,'admin@example.com');
INSERT INTO events VALUES(22,1,'a2bw02xd66','{"type":"created","at":"2026-01-05T09:00:15.504Z","by":"dev@example.com","set":{"title":"Held","sortKey":"a1V"},"add":{"blockedBy":["9vp687nybq"],"related":["a50pm5kwwx"]},"clock":1767603615504,"id":"kcg70tyfp0gn"}',3653881655,'admin@example.com');
INSERT INTO events VALUES(23,1,'a2bw02xd66','{"type":"changed","at":"2026-01-05T09:00:16.045Z","by":"first","agent":true,"move":{"from":"todo","to":"in-progress","claim":{"by":"first","agent":true,"worktree":"8852900e"}},"clock":1767603616045,"id":"y4fqyqtayfg3"}',34943262111,'admin@example.com');
INSERT INTO events VALUES(24,1,'a2bw02xd66','{"type":"changed","at":"2026-01-05T09:00:16.690Z","by":"bot","agent":true,"move":{"from":"in-progress","to":"in-progress","claim":{"by":"bot","agent":true,"leaseMs":43200000,"worktree":"8852900e"},"takenFrom":"first"},"clock":1767603616690,"id":"cs1mkg0h1peg"}',67908473287,'admin@example.com');
INSERT INTO events VALUES(25,1,'a50pm5kwwx','{"type":"created","at":"2026-01-05T09:00:11.043Z","by":"dev@example.com","move":{"to":"backlog"},"set":{"title":"结账 \"checkout\" 🛒","type":"Feature","sortKey":"a1"},"clock":1767603611043,"id":"f2daq05wm486"}',68146526894,'admin@example.com');
INSERT INTO events VALUES(26,1,'gsexd2rf8n','{"type":"created","at":"2026-01-05T09:00:52.035Z","by":"dev@example.com","set":{"title":"No header","description":"No header\n\ntester found this in the planned run of q01664, as F2 (P3). It was still open when that work was accepted.","type":"Bug","priority":"Low","sortKey":"aA"},"add":{"blockedBy":["q016641683"]},"clock":1767603652035,"id":"we4dj417jyfb"}',3635094660,'admin@example.com');
INSERT INTO events VALUES(27,1,'hdt272snq0','{"type":"created","at":"2026-01-05T09:00:54.138Z","by":"run-h62ghrnc","agent":true,"set":{"title":"The part","description":"All of it","author":"dev@example.com","sortKey":"aC","parent":"340gkvag06"},"clock":1767603654138,"id":"t84kee1t4yx1"}',10933014172,'admin@example.com');
INSERT INTO events VALUES(28,1,'hdt272snq0','{"type":"changed","at":"2026-01-05T09:00:54.149Z","by":"run-h62ghrnc","agent":true,"move":{"from":"todo","to":"todo","partOf":"h62ghrnc"},"clock":1767603654149,"id":"kvmeb51jajrw"}',45613699983,'admin@example.com');
INSERT INTO events VALUES(29,1,'n26tpabp1y','{"type":"created","at":"2026-01-05T09:00:23.850Z","by":"dev@example.com","set":{"title":"Make it green","sortKey":"a7","annotation":{"url":"http://127.0.0.1:46625/cart","selector":"#buy","source":null,"component":null,"text":null,"viewport":{"width":500,"height":400}}},"attach":[{"name":"baseline.json","size":242,"file":"bb43418d848dce6ae51f2b0ef9af8f2f21242bafad1898cb4ca03f79991ea89a.json"}],"clock":1767603623850,"id":"ycv18kcv15vz"}',42689355261,'admin@example.com');
INSERT INTO events VALUES(30,1,'n26tpabp1y','{"type":"changed","at":"2026-01-05T09:00:30.967Z","by":"dev@example.com","verification":{"url":"http://127.0.0.1:46625/cart","resolves":true,"matches":1,"newConsoleErrors":[],"changedStyles":[{"property":"background-color","before":"rgb(200, 0, 0)","after":"rgb(239, 239, 239)"}],"box":{"x":8,"y":8,"width":67.125,"height":21},"htmlChanged":true,"findings":[],"pictured":true},"attach":[{"name":"after.png","size":1066,"file":"9da162213e16f3e8eba5d8ec76e262d115a8fe0f6087df34b040ec0b1ebb5096.png"}],"clock":1767603630967,"id":"mas1haf1v1ff"}',12993712243,'admin@example.com');
INSERT INTO events VALUES(31,1,'n26tpabp1y','{"type":"changed","at":"2026-01-05T09:00:32.471Z","by":"dev@example.com","move":{"from":"todo","to":"review","waiver":"Only CSS"},"set":{"verdict":"cannot","verdictReason":"No design yet"},"comment":{"text":"Greener"},"clock":1767603632471,"id":"t8cgzvkzwes2"}',29849768514,'admin@example.com');
INSERT INTO events VALUES(32,1,'q016641683','{"type":"created","at":"2026-01-05T09:00:36.698Z","by":"dev@example.com","set":{"title":"Finished","sortKey":"a8"},"clock":1767603636698,"id":"5psp6r138qd0"}',58589182850,'admin@example.com');
INSERT INTO events VALUES(33,1,'q016641683','{"type":"changed","at":"2026-01-05T09:00:36.705Z","by":"dev@example.com","move":{"from":"todo","to":"in-progress","claim":{"by":"run-dam5g338","agent":true}},"set":{"branch":"vibe/q01664-finished-dam5","base":"main"},"run":{"id":"dam5g338","seq":1,"progress":{},"plan":{"definition":{"name":"planned","start":"designer","maxLoops":3,"maxCostUsd":5,"loops":[{"name":"repair","maxRounds":3,"stopWhen":["same_findings"]}],"keepsDocuments":true,"filesFindings":true,"steps":[{"name":"designer","kind":"role","uses":"project/designer","duty":"planner","prompt":"Design it.","canEdit":false,"canRunCommands":false,"writes":"design.md","template":"project/design","templateText":"# Design\n","splits":true,"passTo":"sign-off"},{"name":"developer","kind":"role","duty":"developer","prompt":"Build it.","canEdit":true,"canRunCommands":false,"eachTask":true,"passTo":"tester"},{"name":"tester","kind":"role","duty":"tester","prompt":"Test it.","canEdit":false,"canRunCommands":false,"judges":true,"passTo":"done","failTo":"developer","loop":"repair"},{"name":"sign-off","kind":"approval","reads":["design.md"],"passTo":"developer","failTo":"designer"}]},"mode":"worktree","branch":"vibe/q01664-finished-dam5","base":"fc7a3b9703934a7c056550a2137dd741cde55e38","checks":{"test":"echo tested"}}},"clock":1767603636705,"id":"c35m2jpgmejx"}',18544032088,'admin@example.com');
INSERT INTO events VALUES(34,1,'q016641683','{"type":"changed","at":"2026-01-05T09:00:38.913Z","by":"run-dam5g338","agent":true,"log":{"kind":"decision","text":"Designed","source":"designer"},"move":{"from":"in-progress","to":"waiting","question":{"text":"sign-off: do you approve the work so far? To reject it, say what to change.","options":["Approve","Reject"],"approval":true,"documents":["design.md"]}},"set":{"summary":"The planned run (run-dam5g338) waits at sign-off. sign-off: do you approve the work so far? To reject it, say what to change.\n\n- designer (passed): Designed\n\nIts work is on `vibe/q01664-finished-dam5`."},"run":{"id":"dam5g338","seq":2,"handoff":{"role":"designer","decision":"passed","summary":"Designed","tasks":[{"id":"zcyn9gk986","title":"The part","description":"All of it","blockedBy":[]}],"agent":"mine","document":"design.md"},"progress":{"outcome":"blocked","role":"sign-off","parkedOn":"approval","reason":"sign-off: do you approve the work so far? To reject it, say what to change."}},"attach":[{"name":"design.md","size":9,"file":"2c1f01e37a150fd02e10dd63ce8a268c168a68813b40f16f18c3430319073ce6.md"}],"clock":1767603638913,"id":"h92xe73k2zrr"}',31377243997,'admin@example.com');
INSERT INTO events VALUES(35,1,'q016641683','{"type":"changed","at":"2026-01-05T09:00:40.390Z","by":"run-dam5g338","agent":true,"attach":[{"name":"progress.md","size":413,"file":"eac8630e7e4da880c23d46fd4c9d25ad4add43533a32573551acdf15c6aad8c5.md"},{"name":"decisions.md","size":168,"file":"636f802588e4413e5c6a68b35d18caa41bd0044c690a3e1fe5ffbeaa34283a4a.md"}],"clock":1767603640390,"id":"fg3r9f1namrr"}',34708488093,'admin@example.com');
INSERT INTO events VALUES(36,1,'q016641683','{"type":"changed","at":"2026-01-05T09:00:42.959Z","by":"dev@example.com","move":{"from":"waiting","to":"todo","answer":"Approve"},"clock":1767603642959,"id":"5qp6g2j02zsm"}',34310292114,'admin@example.com');
INSERT INTO events VALUES(37,1,'q016641683','{"type":"changed","at":"2026-01-05T09:00:44.624Z","by":"dev@example.com","move":{"from":"todo","to":"in-progress","claim":{"by":"run-dam5g338","agent":true}},"run":{"id":"dam5g338","seq":3,"handoff":{"role":"sign-off","decision":"approved","summary":"Approve"},"progress":{"outcome":"running","role":"developer","parkedOn":null,"reason":null}},"clock":1767603644624,"id":"5pjr2ekjrwxg"}',56260479666,'admin@example.com');
INSERT INTO events VALUES(38,1,'q016641683','{"type":"changed","at":"2026-01-05T09:00:45.586Z","by":"run-dam5g338","agent":true,"log":{"kind":"change","text":"Built","source":"developer"},"add":{"files":["work-q016641683.txt"]},"run":{"id":"dam5g338","seq":4,"handoff":{"role":"developer","decision":"implemented","summary":"Built","agent":"mine","task":"zcyn9gk986"},"progress":{"role":"tester"}},"clock":1767603645586,"id":"v4fdngx38y05"}',37559520320,'admin@example.com');
INSERT INTO events VALUES(39,1,'q016641683','{"type":"changed","at":"2026-01-05T09:00:46.269Z","by":"run-dam5g338","agent":true,"run":{"id":"dam5g338","seq":5,"handoff":{"role":"tester","decision":"failed","summary":"Half done","findings":[{"text":"One line is too few","severity":"P1","id":"F1"}],"agent":"mine"},"progress":{"role":"developer","loops":1,"spared":1}},"clock":1767603646269,"id":"3p5qzvcg5evx"}',2945153950,'admin@example.com');
INSERT INTO events VALUES(40,1,'q016641683','{"type":"changed","at":"2026-01-05T09:00:46.979Z","by":"run-dam5g338","agent":true,"log":{"kind":"change","text":"Built","source":"developer"},"run":{"id":"dam5g338","seq":6,"handoff":{"role":"developer","decision":"implemented","summary":"Built","agent":"mine"},"progress":{"role":"tester"}},"clock":1767603646979,"id":"f8fd7z1zj0zx"}',47713973065,'admin@example.com');
INSERT INTO events VALUES(41,1,'q016641683','{"type":"changed","at":"2026-01-05T09:00:47.537Z","by":"run-dam5g338","agent":true,"run":{"id":"dam5g338","seq":7,"handoff":{"role":"tester","decision":"passed","summary":"Works","tests":{"passed":2,"failed":0,"skipped":0,"source":"tester"},"findings":[{"text":"No header","severity":"P3","id":"F2"}],"agent":"mine"},"progress":{"phase":"checks"}},"clock":1767603647537,"id":"45wg92mn0s1t"}',2867116207,'admin@example.com');
INSERT INTO events VALUES(42,1,'q016641683','{"type":"changed","at":"2026-01-05T09:00:48.300Z","by":"run-dam5g338","agent":true,"checks":[{"name":"test","command":"echo tested","exitCode":0,"ms":112,"tree":"4f2ea6825f5d8fbece043aa13c96fa6c98d9ced6","branch":"vibe/q01664-finished-dam5","worktree":"47c4629c","log":"mk0xknuas1pt"}],"clock":1767603648300,"id":"sxhvn3pgssc8"}',38471430142,'admin@example.com');
INSERT INTO events VALUES(43,1,'q016641683','{"type":"changed","at":"2026-01-05T09:00:48.426Z","by":"run-dam5g338","agent":true,"run":{"id":"dam5g338","seq":8,"progress":{"phase":"hand-in"}},"clock":1767603648426,"id":"aj7pds0krx9m"}',4425749312,'admin@example.com');
INSERT INTO events VALUES(44,1,'q016641683','{"type":"changed","at":"2026-01-05T09:00:48.639Z","by":"run-dam5g338","agent":true,"attach":[{"name":"progress.md","size":456,"file":"ace0f7593fe4005a55b994dd3ac67ebc894fa35eb93c36e53b2f753ed91b8cfc.md"},{"name":"decisions.md","size":344,"file":"90c653e883aedaee18b607df120f4e7c64ac24dc85078374b623ced44ce042aa.md"},{"name":"retrospective.md","size":797,"file":"f041c5da8d4180d85cc436e1c399e6e31f0f774d75e7488134f6c5c184c8f64d.md"}],"clock":1767603648639,"id":"gsyjgsgm3b1q"}',48759157346,'admin@example.com');
INSERT INTO events VALUES(45,1,'q016641683','{"type":"changed","at":"2026-01-05T09:00:49.023Z","by":"run-dam5g338","agent":true,"move":{"from":"in-progress","to":"review"},"set":{"summary":"**designer** (passed): Designed\n\n**sign-off** (approved): Approve\n\n**developer** (implemented): Built\n\n**tester** (passed): Works"},"comment":{"text":"The planned run passed after 1 loop. Green checks: test. The work is on `vibe/q01664-finished-dam5`."},"run":{"id":"dam5g338","seq":9,"progress":{"outcome":"passed"}},"clock":1767603649023,"id":"q7e1dwkkxb7a"}',41461502581,'admin@example.com');
INSERT INTO events VALUES(46,1,'q016641683','{"type":"changed","at":"2026-01-05T09:00:52.008Z","by":"dev@example.com","move":{"from":"review","to":"done"},"merge":{"how":"merge","base":"main","from":"fc7a3b9703934a7c056550a2137dd741cde55e38","commit":"f2c6cb65b0676a59db867e45ee684efd0ad31391","tip":"6ca5e08721121a649cf937c455d118b6a6e57ef5"},"checks":[{"name":"test","command":"echo tested","exitCode":0,"ms":75,"tree":"4f2ea6825f5d8fbece043aa13c96fa6c98d9ced6","branch":"main","worktree":"33a53bf1","log":"mk0xkqge47ap"}],"clock":1767603652008,"id":"axz1p4j91czj"}',10094382211,'admin@example.com');
INSERT INTO events VALUES(47,1,'rsn5s5bp8t','{"type":"created","at":"2026-01-05T09:00:56.093Z","by":"dev@example.com","set":{"title":"For the night","sortKey":"aD","unattended":true},"clock":1767603656093,"id":"ncbxhgcsnsa6"}',594557721,'admin@example.com');
INSERT INTO events VALUES(48,1,'rsn5s5bp8t','{"type":"changed","at":"2026-01-05T09:00:59.623Z","by":"dev@example.com","comment":{"text":"Reset by git"},"clock":1767603659623,"id":"gzb0qzgx22h7"}',57261085013,'admin@example.com');
INSERT INTO events VALUES(49,1,'sha938rnmz','{"type":"created","at":"2026-01-05T09:00:17.638Z","by":"dev@example.com","set":{"title":"Discarded","sortKey":"a3"},"clock":1767603617638,"id":"srdy67024f60"}',57761336560,'admin@example.com');
INSERT INTO events VALUES(50,1,'sha938rnmz','{"type":"changed","at":"2026-01-05T09:00:18.384Z","by":"dev@example.com","move":{"from":"todo","to":"discarded","archived":true,"reason":"Not needed"},"clock":1767603618384,"id":"2xd145x144v0"}',3216298127,'admin@example.com');
INSERT INTO events VALUES(51,1,'sw66g391cc','{"type":"created","at":"2026-01-05T09:00:59.110Z","by":"dev@example.com","set":{"title":"Removed by git","sortKey":"aE"},"attach":[{"name":"only.txt","size":9,"file":"53d196c2405d930becd1b86397192b9ad945bfcb314b2897744f01ae91032c52.txt"}],"clock":1767603659110,"id":"mvwmmna85m6r"}',13968119018,'admin@example.com');
INSERT INTO events VALUES(52,1,'vfcjfy9af3','{"type":"created","at":"2025-12-01T08:00:00.000Z","by":"Vibeflow","imported":true,"set":{"title":"Imported","sortKey":"a6","source":{"format":"vibeflow","id":"abc123"},"commits":[{"sha":"abc1234","message":"Fix","at":"2025-12-02T08:00:00Z"}],"extra":{"mood":"calm"}},"clock":1764576000000,"id":"21fdv00rmt71"}',33599170807,'admin@example.com');
INSERT INTO events VALUES(53,1,'vfcjfy9af3','{"type":"changed","at":"2025-12-01T08:00:00.000Z","by":"Vibeflow","imported":true,"move":{"from":"todo","to":"done"},"clock":1764576000001,"id":"ye00fs29dw6g"}',63653614306,'admin@example.com');
INSERT INTO events VALUES(54,1,'zcyn9gk986','{"type":"created","at":"2026-01-05T09:00:38.985Z","by":"run-dam5g338","agent":true,"set":{"title":"The part","description":"All of it","author":"dev@example.com","sortKey":"a9","parent":"q016641683"},"clock":1767603638985,"id":"bxkajesjpyxe"}',13516208499,'admin@example.com');
INSERT INTO events VALUES(55,1,'zcyn9gk986','{"type":"changed","at":"2026-01-05T09:00:38.992Z","by":"run-dam5g338","agent":true,"move":{"from":"todo","to":"todo","partOf":"dam5g338"},"clock":1767603638992,"id":"0k1mk0cqmvqd"}',60640115948,'admin@example.com');
INSERT INTO events VALUES(56,1,'zcyn9gk986','{"type":"changed","at":"2026-01-05T09:00:44.636Z","by":"dev@example.com","move":{"from":"todo","to":"in-progress","claim":{"by":"run-dam5g338","agent":true},"partOf":"dam5g338"},"clock":1767603644636,"id":"03fkbkadt5dr"}',37000953633,'admin@example.com');
INSERT INTO events VALUES(57,1,'zcyn9gk986','{"type":"changed","at":"2026-01-05T09:00:45.622Z","by":"run-dam5g338","agent":true,"move":{"from":"in-progress","to":"review","partOf":"dam5g338"},"clock":1767603645622,"id":"826z1fkrakhe"}',61028388460,'admin@example.com');
INSERT INTO events VALUES(58,1,'zcyn9gk986','{"type":"changed","at":"2026-01-05T09:00:52.022Z","by":"dev@example.com","move":{"from":"review","to":"done","partOf":"dam5g338"},"clock":1767603652022,"id":"0rt690z1y6wd"}',68006010543,'admin@example.com');
INSERT INTO events VALUES(59,1,'adtnsqhqw8','{"type":"created","at":"2026-01-05T09:01:23.393Z","by":"admin@example.com","set":{"title":"Queued","sortKey":"aF"},"attach":[{"name":"online.txt","size":11,"file":"ac439b15680ca6ba81d197d81e6546a2e3af0961d1f49ad5e3a59f24645cce2a.txt"}],"clock":1767603683393,"id":"1x9tdb0njzmk"}',58018766161,NULL);
INSERT INTO events VALUES(60,2,'dc6xkgtr4v','{"type":"created","at":"2026-01-05T09:01:23.678Z","by":"admin@example.com","set":{"title":"On another board","sortKey":"a0"},"clock":1767603683678,"id":"4wv9s5mvaxaq"}',22870660048,NULL);
CREATE TABLE IF NOT EXISTS "files" (
    "board" INTEGER NOT NULL,
    "name" TEXT NOT NULL,
    "bytes" BLOB NOT NULL,

    PRIMARY KEY ("board", "name")
);
INSERT INTO files VALUES(1,'1f2993541852aff90c5da92621bd5fc15770ac5c3cfcad8fe736afafc66faa2f.md',X'23204e6f7465730d0a');
INSERT INTO files VALUES(1,'2c1f01e37a150fd02e10dd63ce8a268c168a68813b40f16f18c3430319073ce6.md',X'232044657369676e0a');
INSERT INTO files VALUES(1,'3e96fb39cad745b7f15790d6be5cc29e90c95f6d122675dde8aa8c45487070ed.md',X'232050726f67726573733a205061726b65640a0a54686520706c616e6e65642072756e20776169747320666f72206120706572736f6e206174207369676e2d6f66662e207369676e2d6f66663a20646f20796f7520617070726f76652074686520776f726b20736f206661723f20546f2072656a6563742069742c20736179207768617420746f206368616e67652e0a0a7c205374616765207c205374617465207c0a7c202d2d2d207c202d2d2d207c0a7c2064657369676e6572207c20646f6e65207c0a7c207369676e2d6f6666207c202a2a686572652a2a207c0a7c20646576656c6f706572207c20746f20636f6d65207c0a7c20746573746572207c20746f20636f6d65207c0a0a2323205461736b730a0a2d205b205d2054686520706172742028686474323732736e7130290a0a232320446f63756d656e74730a0a7c20446f63756d656e74207c2056657273696f6e73207c204c617374207772697474656e206279207c0a7c202d2d2d207c202d2d2d207c202d2d2d207c0a7c2064657369676e2e6d64207c2031207c2064657369676e6572207c0a');
INSERT INTO files VALUES(1,'53d196c2405d930becd1b86397192b9ad945bfcb314b2897744f01ae91032c52.txt',X'4f6e6c792068657265');
INSERT INTO files VALUES(1,'636f802588e4413e5c6a68b35d18caa41bd0044c690a3e1fe5ffbeaa34283a4a.md',X'23204465636973696f6e733a2046696e69736865640a0a7c205768656e202855544329207c2057686f207c204b696e64207c2057686174207c0a7c202d2d2d207c202d2d2d207c202d2d2d207c202d2d2d207c0a7c20323032362d30312d30352030393a3030207c2064657369676e6572207c20706c616e207c2044657369676e65642049742073706c69742074686520776f726b20696e746f3a2054686520706172742e207c0a');
INSERT INTO files VALUES(1,'90c653e883aedaee18b607df120f4e7c64ac24dc85078374b623ced44ce042aa.md',X'23204465636973696f6e733a2046696e69736865640a0a7c205768656e202855544329207c2057686f207c204b696e64207c2057686174207c0a7c202d2d2d207c202d2d2d207c202d2d2d207c202d2d2d207c0a7c20323032362d30312d30352030393a3030207c2064657369676e6572207c20706c616e207c2044657369676e65642049742073706c69742074686520776f726b20696e746f3a2054686520706172742e207c0a7c20323032362d30312d30352030393a3030207c202a2a646576406578616d706c652e636f6d2a2a206174207369676e2d6f6666207c20617070726f76616c207c20417070726f7665207c0a7c20323032362d30312d30352030393a3030207c20746573746572207c207365746261636b207c2048616c6620646f6e65207c0a7c20323032362d30312d30352030393a3030207c20746573746572207c2076657264696374207c20576f726b73207c0a');
INSERT INTO files VALUES(1,'9da162213e16f3e8eba5d8ec76e262d115a8fe0f6087df34b040ec0b1ebb5096.png',X'89504e470d0a1a0a0000000d494844520000005b0000002d08020000004e2f8012000003df49444154789cec9959286d5118c7d7398e9938c6a2949417ca5842661e281932862229cf0a793294f0e48112458922f220c503c99c48f262c8941009571933deffb5eb74eeaa7db2f7d9d7ede8fb3d68edbdbfbdcffefe6b7dffb5d6a6f9f8f860841e6a46fc0d29c2438af090223ca4080f29c2438af0680c5cebebebbbbfbf3f3c3c642688b7b7b7adad6d51511193884a6c850639acadad13131399c9323535f5f8f8285514d1aac1e830693900de1f59308988568d89160b878c2cc8597948111e0d938ebfbfffe9e9291a565656818181b1b1b1e5e5e50e0e0eec47204711d0dddd9d9999f9fcfcbcb5b5555c5cac56ab2b2b2bd98fc0a8aab1b0b0080808888c8c3c3939c1e1c1c18156abbdbbbb13ae42a9d6d6d6c6c6c6dcdc5cdd2d4d4d4d858585fa0f191919494f4fafabab4b4a4a4a4b4b6b6868787f7fc7f99d9d9dacacace4e4648cc1fafa7aac120606061020dcd5d1d181dfbab9b941fbe2e2c2c3c3e3e1e1812981b13eb2bdbd3d3939999292221680e500d605c7c7c7c2e1f0f0704e4e8e7e80b9b9f9eaea6a5c5c1c9e839cdbdbdb373636206b7676765e5edec4c4046ec1a5dedede848484959595a7a727dcb5b8b808a5e6e6e6d09e9e9e8e8e8eb6b1b1614a205391d2d252ed27e1e1e1789bf8f878b1482f2f2f0460bd87f6dadadaeded2dba9d8b7173738b8989410359797a7a5e5d5d21552885318293aeaeae9066747414617e7e7e90eff5f5757d7dbda0a000ba20607e7e1e62318590a9087ce4d727e7e7e7bebebef094b7b737b1e0fcfcfcfefe7e04202b248954b900fdee35333343241eebe4e4a43be9e8e8787d7d8d06c6c5d2d2124481a3474545410b9c9c9d9d35d0255231b66a2c2d2d4b4a4a1616168e8e8ee0af38a3db16e8d68ba9a9a9f06074fbd8d818573262b8b8b85c5e5eea0ed1c6d84103c5b5bcbc8c47c1bcdcdddd552a15dad8bff8f8f8308550603d828a7076764675200df6e9aff88b4ededcdc1402b03fc220aaaaaab2b7b70f0a0afaca339139041d1a1a42fbecec6c707050b0aab0b0b0dddddd9999190c101c464444b4b5b5c192997218eb2300b5d0d3d3a3d168ecececaaabab9b9b9b33323230a7a0b675a584e9666f6f4ff085af00ed3a3b3bbbbabae041212121a81161c2c2af848686eeefef634d8443b8186c1bf231e510ddfb22b79a9a1aa61030cbe0e06038ab308ebe0d744c4b4b8ba45b64aed024f1f2f2525b5b5b5656f6cd72c8e39fef6bc6c7c7316bc2592b2a2a9829203a46f00d8a29011c119334fb4fc8c842748c604a8369315306ef8f2c98445406feef4bdf59893fd017231e52848714e121457848111e52848714e121457848111e52848714e121457848111e52848714e1f90d0000ffff31e6531100000006494441540300839d8e75392a696e0000000049454e44ae426082');
INSERT INTO files VALUES(1,'ace0f7593fe4005a55b994dd3ac67ebc894fa35eb93c36e53b2f753ed91b8cfc.md',X'232050726f67726573733a2046696e69736865640a0a54686520706c616e6e65642072756e207061737365642e0a0a7c205374616765207c205374617465207c0a7c202d2d2d207c202d2d2d207c0a7c2064657369676e6572207c20646f6e65207c0a7c207369676e2d6f6666207c20646f6e65207c0a7c20646576656c6f706572207c20646f6e65207c0a7c20746573746572207c20646f6e65207c0a0a2323205461736b730a0a2d205b785d20546865207061727420287a63796e39676b393836290a0a232320446f63756d656e74730a0a7c20446f63756d656e74207c2056657273696f6e73207c204c617374207772697474656e206279207c0a7c202d2d2d207c202d2d2d207c202d2d2d207c0a7c2064657369676e2e6d64207c2031207c2064657369676e6572207c0a0a2323204f70656e2066696e64696e67730a0a7c2046696e64696e67207c205365766572697479207c20466f756e64207c205374617465207c2057686174207c0a7c202d2d2d207c202d2d2d207c202d2d2d207c202d2d2d207c202d2d2d207c0a7c204632207c205033207c20726f756e6420322c20627920746573746572207c202a2a6f70656e2a2a207c204e6f20686561646572207c0a');
INSERT INTO files VALUES(1,'bb43418d848dce6ae51f2b0ef9af8f2f21242bafad1898cb4ca03f79991ea89a.json',X'7b0a20227374796c6573223a207b0a2020226261636b67726f756e642d636f6c6f72223a2022726762283230302c20302c203029222c0a202022646973706c6179223a2022696e6c696e652d626c6f636b220a207d2c0a2022626f78223a207b0a20202278223a20382c0a20202279223a20382c0a2020227769647468223a2034302c0a202022686569676874223a2032300a207d2c0a202268746d6c223a20223c627574746f6e2069643d5c226275795c223e4275793c2f627574746f6e3e222c0a2022636f6e736f6c654572726f7273223a205b0a2020224572726f723a20616e206f6c64206f6e65220a205d0a7d0a');
INSERT INTO files VALUES(1,'bca97160f4e1211fe659338d0a9705a7dff8aa3ea2e1be1cc1958100a33962c2.txt',X'4f6c64');
INSERT INTO files VALUES(1,'d0585d080e1306012af277c93878dfdff7c00b3e8602893d8361bbcc6e8a791c.bin',X'000d0aff');
INSERT INTO files VALUES(1,'eac8630e7e4da880c23d46fd4c9d25ad4add43533a32573551acdf15c6aad8c5.md',X'232050726f67726573733a2046696e69736865640a0a54686520706c616e6e65642072756e20776169747320666f72206120706572736f6e206174207369676e2d6f66662e207369676e2d6f66663a20646f20796f7520617070726f76652074686520776f726b20736f206661723f20546f2072656a6563742069742c20736179207768617420746f206368616e67652e0a0a7c205374616765207c205374617465207c0a7c202d2d2d207c202d2d2d207c0a7c2064657369676e6572207c20646f6e65207c0a7c207369676e2d6f6666207c202a2a686572652a2a207c0a7c20646576656c6f706572207c20746f20636f6d65207c0a7c20746573746572207c20746f20636f6d65207c0a0a2323205461736b730a0a2d205b205d20546865207061727420287a63796e39676b393836290a0a232320446f63756d656e74730a0a7c20446f63756d656e74207c2056657273696f6e73207c204c617374207772697474656e206279207c0a7c202d2d2d207c202d2d2d207c202d2d2d207c0a7c2064657369676e2e6d64207c2031207c2064657369676e6572207c0a');
INSERT INTO files VALUES(1,'f041c5da8d4180d85cc436e1c399e6e31f0f774d75e7488134f6c5c184c8f64d.md',X'2320526574726f73706563746976653a2046696e69736865640a0a54686520706c616e6e65642072756e207061737365642e20497420746f6f6b20362073746570732e20566962652077726f7465207468697320706167652066726f6d207468652072756e2773207265636f72642e0a0a232320526f756e64730a0a45616368206661696c75726520656e6473206120726f756e642e20546865206669677572657320617265207468652066696e64696e677320746861742077657265206f70656e207468656e2e0a0a7c20526f756e64207c2053656e74206261636b206279207c205030207c205031207c205032207c205033207c205465737473207c0a7c202d2d2d207c202d2d2d207c202d2d2d207c202d2d2d207c202d2d2d207c202d2d2d207c202d2d2d207c0a7c2031207c20746573746572207c2030207c2031207c2030207c2030207c206e6f7420636f756e746564207c0a7c2032207c20207c2030207c2030207c2030207c2031207c2032206f66203220746573747320706173736564202831303025292c2062792074686520746573746572277320636f756e74207c0a0a232320576861742073656e742074686520776f726b206261636b0a0a2d207465737465722c207365746261636b3a2048616c6620646f6e650a0a232320576861742070656f706c6520646563696465640a0a2d207369676e2d6f66662c20617070726f76616c3a20417070726f76650a0a23232046696e64696e67730a0a7c2046696e64696e67207c205365766572697479207c20466f756e64207c205374617465207c2057686174207c0a7c202d2d2d207c202d2d2d207c202d2d2d207c202d2d2d207c202d2d2d207c0a7c204631207c205031207c20726f756e6420312c20627920746573746572207c20666978656420696e20726f756e642032207c204f6e65206c696e6520697320746f6f20666577207c0a7c204632207c205033207c20726f756e6420322c20627920746573746572207c202a2a6f70656e2a2a207c204e6f20686561646572207c0a0a2323204368616e6765732074686174205669626520706f696e746564206f75740a0a4e6f6e652e0a');
INSERT INTO files VALUES(1,'f3db726df6c856aacaede7c07eeace4e3d45a9ab450335cd67cbbb66b56b78bc.md',X'23204465636973696f6e733a205061726b65640a0a7c205768656e202855544329207c2057686f207c204b696e64207c2057686174207c0a7c202d2d2d207c202d2d2d207c202d2d2d207c202d2d2d207c0a7c20323032362d30312d30352030393a3030207c2064657369676e6572207c20706c616e207c2044657369676e65642049742073706c69742074686520776f726b20696e746f3a2054686520706172742e207c0a');
INSERT INTO files VALUES(1,'ac439b15680ca6ba81d197d81e6546a2e3af0961d1f49ad5e3a59f24645cce2a.txt',X'4d616465206f6e6c696e65');
CREATE TABLE IF NOT EXISTS "notes" (
    "board" INTEGER NOT NULL,
    "kind" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "value" TEXT NOT NULL,
    "until" BIGINT,

    PRIMARY KEY ("board", "kind", "key")
);
INSERT INTO notes VALUES(1,'receipt','MM2jVrGwRS94lmcByMitMhB3aXTpGoMUYrv2lNGKwp0','{"result":58}',1767607282831);
INSERT INTO notes VALUES(1,'chat','chat','{"boxes":{"webhook":{"sent":{"question-340gkvag06-1767603654102":1767603683197},"tries":{},"lastAsked":"question-340gkvag06-1767603654102"}},"letters":[]}',NULL);
INSERT INTO notes VALUES(1,'chat','channels','[{"name":"webhook","kind":"webhook","url":"{{receiver}}","secret":"dummy"}]',NULL);
CREATE TABLE IF NOT EXISTS "tasks" (
    "num" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "board" INTEGER NOT NULL,
    "id" TEXT NOT NULL,
    "seq" INTEGER NOT NULL,
    "changed" BIGINT NOT NULL,
    "deleted" INTEGER NOT NULL,
    "archived" INTEGER NOT NULL,
    "status" TEXT NOT NULL,
    "type" TEXT NOT NULL,
    "priority" INTEGER NOT NULL,
    "sort_key" TEXT NOT NULL,
    "created" TEXT NOT NULL,
    "claimable" INTEGER NOT NULL,
    "expires" BIGINT,
    "unattended" INTEGER NOT NULL,
    "parent" TEXT,
    "author" TEXT NOT NULL,
    "assignee" TEXT,
    "holder" TEXT,
    "source" TEXT,
    "run" TEXT,
    "title" TEXT NOT NULL,
    "moved" TEXT NOT NULL,
    "closed" TEXT,
    "awaits" TEXT,
    "quiet" BIGINT
);
INSERT INTO tasks VALUES(1,1,'07v3jp8p99',1,1767603619201,1,0,'todo','Task',2,'a4','2026-01-05T09:00:19.201Z',1,NULL,0,NULL,'dev@example.com',NULL,NULL,NULL,NULL,'deleted','2026-01-05T09:00:19.201Z',NULL,NULL,NULL);
INSERT INTO tasks VALUES(2,1,'16rwr0abat',1,1767603610015,0,0,'review','Task',2,'a0','2026-01-05T09:00:01.112Z',0,NULL,0,NULL,'dev@example.com',NULL,NULL,NULL,NULL,'sent as a pull request','2026-01-05T09:00:06.825Z',NULL,'pull-request',NULL);
INSERT INTO tasks VALUES(3,1,'340gkvag06',1,1767603654798,0,0,'waiting','Task',2,'aB','2026-01-05T09:00:53.225Z',0,NULL,0,NULL,'dev@example.com',NULL,NULL,NULL,'any','parked','2026-01-05T09:00:54.102Z',NULL,'approval',NULL);
INSERT INTO tasks VALUES(4,1,'890zsez77g',1,1767603620642,0,0,'backlog','Task',2,'a5','2026-01-05T09:00:20.642Z',0,NULL,0,NULL,'dev@example.com',NULL,NULL,NULL,NULL,'undeleted','2026-01-05T09:00:20.642Z',NULL,NULL,NULL);
INSERT INTO tasks VALUES(5,1,'9vp687nybq',1,1767603614773,0,0,'todo','Bug',0,'a2','2026-01-05T09:00:11.673Z',1,NULL,0,'a50pm5kwwx','dev@example.com','ann',NULL,NULL,NULL,'login redirects to c:\new\table','2026-01-05T09:00:11.673Z',NULL,NULL,NULL);
INSERT INTO tasks VALUES(6,1,'a2bw02xd66',1,1767603616690,0,0,'in-progress','Task',2,'a1V','2026-01-05T09:00:15.504Z',1,1767646816690,0,NULL,'dev@example.com',NULL,'bot',NULL,NULL,'held','2026-01-05T09:00:16.045Z',NULL,'holder',1767605416691);
INSERT INTO tasks VALUES(7,1,'a50pm5kwwx',1,1767603611043,0,0,'backlog','Feature',2,'a1','2026-01-05T09:00:11.043Z',0,NULL,0,NULL,'dev@example.com',NULL,NULL,NULL,NULL,'结账 "checkout" 🛒','2026-01-05T09:00:11.043Z',NULL,NULL,NULL);
INSERT INTO tasks VALUES(8,1,'gsexd2rf8n',1,1767603652035,0,0,'todo','Bug',3,'aA','2026-01-05T09:00:52.035Z',1,NULL,0,NULL,'dev@example.com',NULL,NULL,NULL,NULL,'no header','2026-01-05T09:00:52.035Z',NULL,NULL,NULL);
INSERT INTO tasks VALUES(9,1,'hdt272snq0',1,1767603654149,0,0,'todo','Task',2,'aC','2026-01-05T09:00:54.138Z',1,NULL,0,'340gkvag06','dev@example.com',NULL,NULL,NULL,NULL,'the part','2026-01-05T09:00:54.138Z',NULL,NULL,NULL);
INSERT INTO tasks VALUES(10,1,'n26tpabp1y',1,1767603632471,0,0,'review','Task',2,'a7','2026-01-05T09:00:23.850Z',0,NULL,0,NULL,'dev@example.com',NULL,NULL,NULL,NULL,'make it green','2026-01-05T09:00:32.471Z',NULL,'review',NULL);
INSERT INTO tasks VALUES(11,1,'q016641683',1,1767603652008,0,0,'done','Task',2,'a8','2026-01-05T09:00:36.698Z',0,NULL,0,NULL,'dev@example.com',NULL,NULL,NULL,'any','finished','2026-01-05T09:00:52.008Z','2026-01-05T09:00:52.008Z',NULL,NULL);
INSERT INTO tasks VALUES(12,1,'rsn5s5bp8t',1,1767603659623,0,0,'todo','Task',2,'aD','2026-01-05T09:00:56.093Z',1,NULL,1,NULL,'dev@example.com',NULL,NULL,NULL,NULL,'for the night','2026-01-05T09:00:56.093Z',NULL,NULL,NULL);
INSERT INTO tasks VALUES(13,1,'sha938rnmz',1,1767603618384,0,1,'discarded','Task',2,'a3','2026-01-05T09:00:17.638Z',0,NULL,0,NULL,'dev@example.com',NULL,NULL,NULL,NULL,'discarded','2026-01-05T09:00:18.384Z','2026-01-05T09:00:18.384Z',NULL,NULL);
INSERT INTO tasks VALUES(14,1,'sw66g391cc',1,1767603659110,0,0,'todo','Task',2,'aE','2026-01-05T09:00:59.110Z',1,NULL,0,NULL,'dev@example.com',NULL,NULL,NULL,NULL,'removed by git','2026-01-05T09:00:59.110Z',NULL,NULL,NULL);
INSERT INTO tasks VALUES(15,1,'vfcjfy9af3',1,1764576000001,0,0,'done','Task',2,'a6','2025-12-01T08:00:00.000Z',0,NULL,0,NULL,'vibeflow',NULL,NULL,'abc123',NULL,'imported','2025-12-01T08:00:00.000Z','2025-12-01T08:00:00.000Z',NULL,NULL);
INSERT INTO tasks VALUES(16,1,'zcyn9gk986',1,1767603652022,0,0,'done','Task',2,'a9','2026-01-05T09:00:38.985Z',0,NULL,0,'q016641683','dev@example.com',NULL,NULL,NULL,NULL,'the part','2026-01-05T09:00:52.022Z','2026-01-05T09:00:52.022Z',NULL,NULL);
INSERT INTO tasks VALUES(17,1,'adtnsqhqw8',2,1767603683393,0,0,'todo','Task',2,'aF','2026-01-05T09:01:23.393Z',1,NULL,0,NULL,'admin@example.com',NULL,NULL,NULL,NULL,'queued','2026-01-05T09:01:23.393Z',NULL,NULL,NULL);
INSERT INTO tasks VALUES(18,2,'dc6xkgtr4v',1,1767603683678,0,0,'todo','Task',2,'a0','2026-01-05T09:01:23.678Z',1,NULL,0,NULL,'admin@example.com',NULL,NULL,NULL,NULL,'on another board','2026-01-05T09:01:23.678Z',NULL,NULL,NULL);
CREATE TABLE IF NOT EXISTS "states" (
    "key" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "board" INTEGER NOT NULL,
    "id" TEXT NOT NULL,
    "journey" TEXT,
    "state" TEXT NOT NULL
);
INSERT INTO states VALUES(1,1,'07v3jp8p99',NULL,'{"id":"07v3jp8p99","title":"Deleted","description":"","summary":"","type":"Task","priority":"Medium","status":"todo","archived":false,"tags":[],"author":"dev@example.com","assignee":null,"createdAt":"2026-01-05T09:00:19.201Z","updatedAt":"2026-01-05T09:00:19.201Z","movedAt":"2026-01-05T09:00:19.201Z","closedAt":null,"sortKey":"a4","parent":null,"blockedBy":[],"related":[],"claim":null,"claimConflict":null,"annotation":null,"question":null,"workspace":null,"files":[],"unattended":false,"verdict":null,"verdictReason":null,"checks":[],"waiver":null,"verification":null,"run":null,"failedRuns":0,"branch":null,"base":null,"merge":null,"pullRequest":null,"commits":[],"attachments":[],"commentCount":0,"source":null,"deleted":true,"movedByRun":false,"clock":1767603619827,"changedClock":1767603619201}');
INSERT INTO states VALUES(2,1,'16rwr0abat','{"stays":[[1767603601112,"todo"],[1767603601738,"in-progress"],[1767603604392,"review"],[1767603605927,"todo"],[1767603606825,"review"]],"runs":[]}','{"id":"16rwr0abat","title":"Sent as a pull request","description":"","summary":"","type":"Task","priority":"Medium","status":"review","archived":false,"tags":[],"author":"dev@example.com","assignee":null,"createdAt":"2026-01-05T09:00:01.112Z","updatedAt":"2026-01-05T09:00:10.015Z","movedAt":"2026-01-05T09:00:06.825Z","closedAt":null,"sortKey":"a0","parent":null,"blockedBy":[],"related":[],"claim":null,"claimConflict":null,"annotation":null,"question":null,"workspace":null,"files":[],"unattended":false,"verdict":null,"verdictReason":null,"checks":[{"name":"test","command":"echo tested","exitCode":0,"ms":107,"tree":"0eb8923f04361d6bd736c624c7c3cb2b305753f0","branch":"vibe/16rwr0abat-sent-as-a-pull-request","worktree":"f2e9489f","log":"mk0xjp6rf2zr","at":"2026-01-05T09:00:03.372Z"}],"waiver":null,"verification":null,"run":null,"failedRuns":0,"branch":"vibe/16rwr0abat-sent-as-a-pull-request","base":"main","merge":{"how":"pr","base":"main","from":"fc7a3b9703934a7c056550a2137dd741cde55e38","commit":"9a5cc60a92a2e17a306c972995f3bfc57f061602","tip":"9a5cc60a92a2e17a306c972995f3bfc57f061602"},"pullRequest":"http://github.localhost/acme/shop/pull/1","commits":[],"attachments":[],"commentCount":3,"source":null,"deleted":false,"movedByRun":false,"clock":1767603610015,"changedClock":1767603610015}');
INSERT INTO states VALUES(3,1,'340gkvag06','{"stays":[[1767603653225,"todo"],[1767603653238,"in-progress"],[1767603654102,"waiting"]],"runs":[]}','{"id":"340gkvag06","title":"Parked","description":"","summary":"The planned run (run-h62ghrnc) waits at sign-off. sign-off: do you approve the work so far? To reject it, say what to change.\n\n- designer (passed): Designed\n\nIts work is on `vibe/340gkv-parked-h62g`.","type":"Task","priority":"Medium","status":"waiting","archived":false,"tags":[],"author":"dev@example.com","assignee":null,"createdAt":"2026-01-05T09:00:53.225Z","updatedAt":"2026-01-05T09:00:54.798Z","movedAt":"2026-01-05T09:00:54.102Z","closedAt":null,"sortKey":"aB","parent":null,"blockedBy":[],"related":[],"claim":null,"claimConflict":null,"annotation":null,"question":{"text":"sign-off: do you approve the work so far? To reject it, say what to change.","options":["Approve","Reject"],"approval":true,"documents":["design.md"]},"workspace":null,"files":[],"unattended":false,"verdict":null,"verdictReason":null,"checks":[],"waiver":null,"verification":null,"run":{"id":"h62ghrnc","workflow":"planned","outcome":"blocked","role":"sign-off","phase":"step","mode":"worktree","branch":"vibe/340gkv-parked-h62g","loops":0,"costUsd":0,"reason":"sign-off: do you approve the work so far? To reject it, say what to change.","flags":[],"answer":null,"documents":["design.md"]},"failedRuns":0,"branch":"vibe/340gkv-parked-h62g","base":"main","merge":null,"pullRequest":null,"commits":[],"attachments":[{"name":"design.md","size":9,"file":"2c1f01e37a150fd02e10dd63ce8a268c168a68813b40f16f18c3430319073ce6.md"},{"name":"progress.md","size":411,"file":"3e96fb39cad745b7f15790d6be5cc29e90c95f6d122675dde8aa8c45487070ed.md"},{"name":"decisions.md","size":166,"file":"f3db726df6c856aacaede7c07eeace4e3d45a9ab450335cd67cbbb66b56b78bc.md"}],"commentCount":0,"source":null,"deleted":false,"movedByRun":true,"clock":1767603654798,"changedClock":1767603654798}');
INSERT INTO states VALUES(4,1,'890zsez77g','{"stays":[[1767603620642,"backlog"]],"runs":[]}','{"id":"890zsez77g","title":"Undeleted","description":"","summary":"","type":"Task","priority":"Medium","status":"backlog","archived":false,"tags":[],"author":"dev@example.com","assignee":null,"createdAt":"2026-01-05T09:00:20.642Z","updatedAt":"2026-01-05T09:00:20.642Z","movedAt":"2026-01-05T09:00:20.642Z","closedAt":null,"sortKey":"a5","parent":null,"blockedBy":[],"related":[],"claim":null,"claimConflict":null,"annotation":null,"question":null,"workspace":null,"files":[],"unattended":false,"verdict":null,"verdictReason":null,"checks":[],"waiver":null,"verification":null,"run":null,"failedRuns":0,"branch":null,"base":null,"merge":null,"pullRequest":null,"commits":[],"attachments":[],"commentCount":0,"source":null,"deleted":false,"movedByRun":false,"clock":1767603621764,"changedClock":1767603620642}');
INSERT INTO states VALUES(5,1,'9vp687nybq','{"stays":[[1767603611673,"todo"]],"runs":[]}','{"id":"9vp687nybq","title":"Login redirects to C:\\new\\table","description":"Two lines,\r\nand a\ttab.","summary":"Half done","type":"Bug","priority":"Critical","status":"todo","archived":false,"tags":["auth","前端"],"author":"dev@example.com","assignee":"ann","createdAt":"2026-01-05T09:00:11.673Z","updatedAt":"2026-01-05T09:00:14.773Z","movedAt":"2026-01-05T09:00:11.673Z","closedAt":null,"sortKey":"a2","parent":"a50pm5kwwx","blockedBy":[],"related":[],"claim":null,"claimConflict":null,"annotation":null,"question":null,"workspace":"shop","files":["app.js"],"unattended":false,"verdict":null,"verdictReason":null,"checks":[],"waiver":null,"verification":null,"run":null,"failedRuns":0,"branch":null,"base":null,"merge":null,"pullRequest":null,"commits":[],"attachments":[{"name":"notes.md","size":9,"file":"1f2993541852aff90c5da92621bd5fc15770ac5c3cfcad8fe736afafc66faa2f.md"},{"name":"图.bin","size":4,"file":"d0585d080e1306012af277c93878dfdff7c00b3e8602893d8361bbcc6e8a791c.bin"}],"commentCount":2,"source":null,"deleted":false,"movedByRun":false,"clock":1767603614773,"changedClock":1767603614773}');
INSERT INTO states VALUES(6,1,'a2bw02xd66','{"stays":[[1767603615504,"todo"],[1767603616045,"in-progress"]],"runs":[]}','{"id":"a2bw02xd66","title":"Held","description":"","summary":"","type":"Task","priority":"Medium","status":"in-progress","archived":false,"tags":[],"author":"dev@example.com","assignee":null,"createdAt":"2026-01-05T09:00:15.504Z","updatedAt":"2026-01-05T09:00:16.690Z","movedAt":"2026-01-05T09:00:16.045Z","closedAt":null,"sortKey":"a1V","parent":null,"blockedBy":["9vp687nybq"],"related":["a50pm5kwwx"],"claim":{"by":"bot","at":"2026-01-05T09:00:16.690Z","expiresAt":"2026-01-05T21:00:16.690Z","activeAt":"2026-01-05T09:00:16.690Z","agent":true,"worktree":"8852900e"},"claimConflict":null,"annotation":null,"question":null,"workspace":null,"files":[],"unattended":false,"verdict":null,"verdictReason":null,"checks":[],"waiver":null,"verification":null,"run":null,"failedRuns":0,"branch":null,"base":null,"merge":null,"pullRequest":null,"commits":[],"attachments":[],"commentCount":0,"source":null,"deleted":false,"movedByRun":false,"clock":1767603616690,"changedClock":1767603616690}');
INSERT INTO states VALUES(7,1,'a50pm5kwwx','{"stays":[[1767603611043,"backlog"]],"runs":[]}','{"id":"a50pm5kwwx","title":"结账 \"checkout\" 🛒","description":"","summary":"","type":"Feature","priority":"Medium","status":"backlog","archived":false,"tags":[],"author":"dev@example.com","assignee":null,"createdAt":"2026-01-05T09:00:11.043Z","updatedAt":"2026-01-05T09:00:11.043Z","movedAt":"2026-01-05T09:00:11.043Z","closedAt":null,"sortKey":"a1","parent":null,"blockedBy":[],"related":[],"claim":null,"claimConflict":null,"annotation":null,"question":null,"workspace":null,"files":[],"unattended":false,"verdict":null,"verdictReason":null,"checks":[],"waiver":null,"verification":null,"run":null,"failedRuns":0,"branch":null,"base":null,"merge":null,"pullRequest":null,"commits":[],"attachments":[],"commentCount":0,"source":null,"deleted":false,"movedByRun":false,"clock":1767603611043,"changedClock":1767603611043}');
INSERT INTO states VALUES(8,1,'gsexd2rf8n','{"stays":[[1767603652035,"todo"]],"runs":[]}','{"id":"gsexd2rf8n","title":"No header","description":"No header\n\ntester found this in the planned run of q01664, as F2 (P3). It was still open when that work was accepted.","summary":"","type":"Bug","priority":"Low","status":"todo","archived":false,"tags":[],"author":"dev@example.com","assignee":null,"createdAt":"2026-01-05T09:00:52.035Z","updatedAt":"2026-01-05T09:00:52.035Z","movedAt":"2026-01-05T09:00:52.035Z","closedAt":null,"sortKey":"aA","parent":null,"blockedBy":["q016641683"],"related":[],"claim":null,"claimConflict":null,"annotation":null,"question":null,"workspace":null,"files":[],"unattended":false,"verdict":null,"verdictReason":null,"checks":[],"waiver":null,"verification":null,"run":null,"failedRuns":0,"branch":null,"base":null,"merge":null,"pullRequest":null,"commits":[],"attachments":[],"commentCount":0,"source":null,"deleted":false,"movedByRun":false,"clock":1767603652035,"changedClock":1767603652035}');
INSERT INTO states VALUES(9,1,'hdt272snq0','{"stays":[[1767603654138,"todo"]],"runs":[]}','{"id":"hdt272snq0","title":"The part","description":"All of it","summary":"","type":"Task","priority":"Medium","status":"todo","archived":false,"tags":[],"author":"dev@example.com","assignee":null,"createdAt":"2026-01-05T09:00:54.138Z","updatedAt":"2026-01-05T09:00:54.149Z","movedAt":"2026-01-05T09:00:54.138Z","closedAt":null,"sortKey":"aC","parent":"340gkvag06","blockedBy":[],"related":[],"claim":null,"claimConflict":null,"annotation":null,"question":null,"workspace":null,"files":[],"unattended":false,"verdict":null,"verdictReason":null,"checks":[],"waiver":null,"verification":null,"run":null,"failedRuns":0,"branch":null,"base":null,"merge":null,"pullRequest":null,"commits":[],"attachments":[],"commentCount":0,"source":null,"deleted":false,"movedByRun":false,"clock":1767603654149,"changedClock":1767603654149,"partOf":"h62ghrnc"}');
INSERT INTO states VALUES(10,1,'n26tpabp1y','{"stays":[[1767603623850,"todo"],[1767603632471,"review"]],"runs":[]}','{"id":"n26tpabp1y","title":"Make it green","description":"","summary":"","type":"Task","priority":"Medium","status":"review","archived":false,"tags":[],"author":"dev@example.com","assignee":null,"createdAt":"2026-01-05T09:00:23.850Z","updatedAt":"2026-01-05T09:00:32.471Z","movedAt":"2026-01-05T09:00:32.471Z","closedAt":null,"sortKey":"a7","parent":null,"blockedBy":[],"related":[],"claim":null,"claimConflict":null,"annotation":{"url":"http://127.0.0.1:46625/cart","selector":"#buy","source":null,"component":null,"text":null,"viewport":{"width":500,"height":400}},"question":null,"workspace":null,"files":[],"unattended":false,"verdict":"cannot","verdictReason":"No design yet","checks":[],"waiver":{"by":"dev@example.com","at":"2026-01-05T09:00:32.471Z","reason":"Only CSS"},"verification":{"url":"http://127.0.0.1:46625/cart","resolves":true,"matches":1,"newConsoleErrors":[],"changedStyles":[{"property":"background-color","before":"rgb(200, 0, 0)","after":"rgb(239, 239, 239)"}],"box":{"x":8,"y":8,"width":67.125,"height":21},"htmlChanged":true,"findings":[],"pictured":true,"at":"2026-01-05T09:00:30.967Z"},"run":null,"failedRuns":0,"branch":null,"base":null,"merge":null,"pullRequest":null,"commits":[],"attachments":[{"name":"baseline.json","size":242,"file":"bb43418d848dce6ae51f2b0ef9af8f2f21242bafad1898cb4ca03f79991ea89a.json"},{"name":"after.png","size":1066,"file":"9da162213e16f3e8eba5d8ec76e262d115a8fe0f6087df34b040ec0b1ebb5096.png"}],"commentCount":1,"source":null,"deleted":false,"movedByRun":false,"clock":1767603632471,"changedClock":1767603632471}');
INSERT INTO states VALUES(11,1,'q016641683','{"stays":[[1767603636698,"todo"],[1767603636705,"in-progress"],[1767603638913,"waiting"],[1767603642959,"todo"],[1767603644624,"in-progress"],[1767603649023,"review"],[1767603652008,"done"]],"runs":[{"at":1767603649023,"workflow":"planned","agents":["mine"],"passed":true,"sentBack":false,"loops":1,"costUsd":0}]}','{"id":"q016641683","title":"Finished","description":"","summary":"**designer** (passed): Designed\n\n**sign-off** (approved): Approve\n\n**developer** (implemented): Built\n\n**tester** (passed): Works","type":"Task","priority":"Medium","status":"done","archived":false,"tags":[],"author":"dev@example.com","assignee":null,"createdAt":"2026-01-05T09:00:36.698Z","updatedAt":"2026-01-05T09:00:52.008Z","movedAt":"2026-01-05T09:00:52.008Z","closedAt":"2026-01-05T09:00:52.008Z","sortKey":"a8","parent":null,"blockedBy":[],"related":[],"claim":null,"claimConflict":null,"annotation":null,"question":null,"workspace":null,"files":["work-q016641683.txt"],"unattended":false,"verdict":null,"verdictReason":null,"checks":[{"name":"test","command":"echo tested","exitCode":0,"ms":75,"tree":"4f2ea6825f5d8fbece043aa13c96fa6c98d9ced6","branch":"main","worktree":"33a53bf1","log":"mk0xkqge47ap","at":"2026-01-05T09:00:52.008Z"}],"waiver":null,"verification":null,"run":{"id":"dam5g338","workflow":"planned","outcome":"passed","role":"tester","phase":"hand-in","mode":"worktree","branch":"vibe/q01664-finished-dam5","loops":1,"costUsd":0,"reason":null,"flags":[],"answer":null,"documents":["design.md"]},"failedRuns":0,"branch":"vibe/q01664-finished-dam5","base":"main","merge":{"how":"merge","base":"main","from":"fc7a3b9703934a7c056550a2137dd741cde55e38","commit":"f2c6cb65b0676a59db867e45ee684efd0ad31391","tip":"6ca5e08721121a649cf937c455d118b6a6e57ef5"},"pullRequest":null,"commits":[],"attachments":[{"name":"design.md","size":9,"file":"2c1f01e37a150fd02e10dd63ce8a268c168a68813b40f16f18c3430319073ce6.md"},{"name":"progress.md","size":456,"file":"ace0f7593fe4005a55b994dd3ac67ebc894fa35eb93c36e53b2f753ed91b8cfc.md"},{"name":"decisions.md","size":344,"file":"90c653e883aedaee18b607df120f4e7c64ac24dc85078374b623ced44ce042aa.md"},{"name":"retrospective.md","size":797,"file":"f041c5da8d4180d85cc436e1c399e6e31f0f774d75e7488134f6c5c184c8f64d.md"}],"commentCount":1,"source":null,"deleted":false,"movedByRun":false,"clock":1767603652008,"changedClock":1767603652008}');
INSERT INTO states VALUES(12,1,'rsn5s5bp8t','{"stays":[[1767603656093,"todo"]],"runs":[]}','{"id":"rsn5s5bp8t","title":"For the night","description":"","summary":"","type":"Task","priority":"Medium","status":"todo","archived":false,"tags":[],"author":"dev@example.com","assignee":null,"createdAt":"2026-01-05T09:00:56.093Z","updatedAt":"2026-01-05T09:00:59.623Z","movedAt":"2026-01-05T09:00:56.093Z","closedAt":null,"sortKey":"aD","parent":null,"blockedBy":[],"related":[],"claim":null,"claimConflict":null,"annotation":null,"question":null,"workspace":null,"files":[],"unattended":true,"verdict":null,"verdictReason":null,"checks":[],"waiver":null,"verification":null,"run":null,"failedRuns":0,"branch":null,"base":null,"merge":null,"pullRequest":null,"commits":[],"attachments":[],"commentCount":1,"source":null,"deleted":false,"movedByRun":false,"clock":1767603659623,"changedClock":1767603659623}');
INSERT INTO states VALUES(13,1,'sha938rnmz','{"stays":[[1767603617638,"todo"],[1767603618384,"discarded"]],"runs":[]}','{"id":"sha938rnmz","title":"Discarded","description":"","summary":"","type":"Task","priority":"Medium","status":"discarded","archived":true,"tags":[],"author":"dev@example.com","assignee":null,"createdAt":"2026-01-05T09:00:17.638Z","updatedAt":"2026-01-05T09:00:18.384Z","movedAt":"2026-01-05T09:00:18.384Z","closedAt":"2026-01-05T09:00:18.384Z","sortKey":"a3","parent":null,"blockedBy":[],"related":[],"claim":null,"claimConflict":null,"annotation":null,"question":null,"workspace":null,"files":[],"unattended":false,"verdict":null,"verdictReason":null,"checks":[],"waiver":null,"verification":null,"run":null,"failedRuns":0,"branch":null,"base":null,"merge":null,"pullRequest":null,"commits":[],"attachments":[],"commentCount":0,"source":null,"deleted":false,"movedByRun":false,"clock":1767603618384,"changedClock":1767603618384}');
INSERT INTO states VALUES(14,1,'sw66g391cc','{"stays":[[1767603659110,"todo"]],"runs":[]}','{"id":"sw66g391cc","title":"Removed by git","description":"","summary":"","type":"Task","priority":"Medium","status":"todo","archived":false,"tags":[],"author":"dev@example.com","assignee":null,"createdAt":"2026-01-05T09:00:59.110Z","updatedAt":"2026-01-05T09:00:59.110Z","movedAt":"2026-01-05T09:00:59.110Z","closedAt":null,"sortKey":"aE","parent":null,"blockedBy":[],"related":[],"claim":null,"claimConflict":null,"annotation":null,"question":null,"workspace":null,"files":[],"unattended":false,"verdict":null,"verdictReason":null,"checks":[],"waiver":null,"verification":null,"run":null,"failedRuns":0,"branch":null,"base":null,"merge":null,"pullRequest":null,"commits":[],"attachments":[{"name":"only.txt","size":9,"file":"53d196c2405d930becd1b86397192b9ad945bfcb314b2897744f01ae91032c52.txt"}],"commentCount":0,"source":null,"deleted":false,"movedByRun":false,"clock":1767603659110,"changedClock":1767603659110}');
INSERT INTO states VALUES(15,1,'vfcjfy9af3','{"stays":[[1764576000000,"todo"],[1764576000000,"done"]],"runs":[]}','{"id":"vfcjfy9af3","title":"Imported","description":"","summary":"","type":"Task","priority":"Medium","status":"done","archived":false,"tags":[],"author":"Vibeflow","assignee":null,"createdAt":"2025-12-01T08:00:00.000Z","updatedAt":"2025-12-01T08:00:00.000Z","movedAt":"2025-12-01T08:00:00.000Z","closedAt":"2025-12-01T08:00:00.000Z","sortKey":"a6","parent":null,"blockedBy":[],"related":[],"claim":null,"claimConflict":null,"annotation":null,"question":null,"workspace":null,"files":[],"unattended":false,"verdict":null,"verdictReason":null,"checks":[],"waiver":null,"verification":null,"run":null,"failedRuns":0,"branch":null,"base":null,"merge":null,"pullRequest":null,"commits":[{"sha":"abc1234","message":"Fix","at":"2025-12-02T08:00:00Z"}],"attachments":[],"commentCount":0,"source":{"format":"vibeflow","id":"abc123"},"deleted":false,"movedByRun":false,"clock":1764576000001,"changedClock":1764576000001,"extra":{"mood":"calm"}}');
INSERT INTO states VALUES(16,1,'zcyn9gk986','{"stays":[[1767603638985,"todo"],[1767603644636,"in-progress"],[1767603645622,"review"],[1767603652022,"done"]],"runs":[]}','{"id":"zcyn9gk986","title":"The part","description":"All of it","summary":"","type":"Task","priority":"Medium","status":"done","archived":false,"tags":[],"author":"dev@example.com","assignee":null,"createdAt":"2026-01-05T09:00:38.985Z","updatedAt":"2026-01-05T09:00:52.022Z","movedAt":"2026-01-05T09:00:52.022Z","closedAt":"2026-01-05T09:00:52.022Z","sortKey":"a9","parent":"q016641683","blockedBy":[],"related":[],"claim":null,"claimConflict":null,"annotation":null,"question":null,"workspace":null,"files":[],"unattended":false,"verdict":null,"verdictReason":null,"checks":[],"waiver":null,"verification":null,"run":null,"failedRuns":0,"branch":null,"base":null,"merge":null,"pullRequest":null,"commits":[],"attachments":[],"commentCount":0,"source":null,"deleted":false,"movedByRun":false,"clock":1767603652022,"changedClock":1767603652022,"partOf":"dam5g338"}');
INSERT INTO states VALUES(17,1,'adtnsqhqw8','{"stays":[[1767603683393,"todo"]],"runs":[]}','{"id":"adtnsqhqw8","title":"Queued","description":"","summary":"","type":"Task","priority":"Medium","status":"todo","archived":false,"tags":[],"author":"admin@example.com","assignee":null,"createdAt":"2026-01-05T09:01:23.393Z","updatedAt":"2026-01-05T09:01:23.393Z","movedAt":"2026-01-05T09:01:23.393Z","closedAt":null,"sortKey":"aF","parent":null,"blockedBy":[],"related":[],"claim":null,"claimConflict":null,"annotation":null,"question":null,"workspace":null,"files":[],"unattended":false,"verdict":null,"verdictReason":null,"checks":[],"waiver":null,"verification":null,"run":null,"failedRuns":0,"branch":null,"base":null,"merge":null,"pullRequest":null,"commits":[],"attachments":[{"name":"online.txt","size":11,"file":"ac439b15680ca6ba81d197d81e6546a2e3af0961d1f49ad5e3a59f24645cce2a.txt"}],"commentCount":0,"source":null,"deleted":false,"movedByRun":false,"clock":1767603683393,"changedClock":1767603683393}');
INSERT INTO states VALUES(18,2,'dc6xkgtr4v','{"stays":[[1767603683678,"todo"]],"runs":[]}','{"id":"dc6xkgtr4v","title":"On another board","description":"","summary":"","type":"Task","priority":"Medium","status":"todo","archived":false,"tags":[],"author":"admin@example.com","assignee":null,"createdAt":"2026-01-05T09:01:23.678Z","updatedAt":"2026-01-05T09:01:23.678Z","movedAt":"2026-01-05T09:01:23.678Z","closedAt":null,"sortKey":"a0","parent":null,"blockedBy":[],"related":[],"claim":null,"claimConflict":null,"annotation":null,"question":null,"workspace":null,"files":[],"unattended":false,"verdict":null,"verdictReason":null,"checks":[],"waiver":null,"verification":null,"run":null,"failedRuns":0,"branch":null,"base":null,"merge":null,"pullRequest":null,"commits":[],"attachments":[],"commentCount":0,"source":null,"deleted":false,"movedByRun":false,"clock":1767603683678,"changedClock":1767603683678}');
CREATE TABLE IF NOT EXISTS "texts" (
    "num" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "title" TEXT NOT NULL,
    "text" TEXT NOT NULL
);
INSERT INTO texts VALUES(1,replace('deleted\n','\n',char(10)),replace('deleted\n\n\n07v3jp8p99\n','\n',char(10)));
INSERT INTO texts VALUES(2,replace('sent as a pull request\n','\n',char(10)),replace('sent as a pull request\n\n\ndid sent as a pull request\nwhy a?\nit comes first\n16rwr0abat\n','\n',char(10)));
INSERT INTO texts VALUES(3,replace('parked\n','\n',char(10)),replace('parked\n\nthe planned run (run-h62ghrnc) waits at sign-off. sign-off: do you approve the work so far? to reject it, say what to change.\n\n- designer (passed): designed\n\nits work is on `vibe/340gkv-parked-h62g`.\ndesigned\n340gkvag06\n','\n',char(10)));
INSERT INTO texts VALUES(4,replace('undeleted\n','\n',char(10)),replace('undeleted\n\n\n890zsez77g\n','\n',char(10)));
INSERT INTO texts VALUES(5,replace('login redirects to c:\new\table\012','\012',char(10)),replace(replace('login redirects to c:\new\table\012two lines,\r\012and a	tab.\012half done\012kept the url\012can @viewer look?\012soon\012auth\012前端\0129vp687nybq\012','\r',char(13)),'\012',char(10)));
INSERT INTO texts VALUES(6,replace('held\n','\n',char(10)),replace('held\n\n\na2bw02xd66\n','\n',char(10)));
INSERT INTO texts VALUES(7,replace('结账 "checkout" 🛒\n','\n',char(10)),replace('结账 "checkout" 🛒\n\n\na50pm5kwwx\n','\n',char(10)));
INSERT INTO texts VALUES(8,replace('no header\n','\n',char(10)),replace('no header\nno header\n\ntester found this in the planned run of q01664, as f2 (p3). it was still open when that work was accepted.\n\ngsexd2rf8n\n','\n',char(10)));
INSERT INTO texts VALUES(9,replace('the part\n','\n',char(10)),replace('the part\nall of it\n\nhdt272snq0\n','\n',char(10)));
INSERT INTO texts VALUES(10,replace('make it green\n','\n',char(10)),replace('make it green\n\n\ngreener\nn26tpabp1y\n','\n',char(10)));
INSERT INTO texts VALUES(11,replace('finished\n','\n',char(10)),replace('finished\n\n**designer** (passed): designed\n\n**sign-off** (approved): approve\n\n**developer** (implemented): built\n\n**tester** (passed): works\ndesigned\nbuilt\nbuilt\nthe planned run passed after 1 loop. green checks: test. the work is on `vibe/q01664-finished-dam5`.\nq016641683\n','\n',char(10)));
INSERT INTO texts VALUES(12,replace('for the night\n','\n',char(10)),replace('for the night\n\n\nreset by git\nrsn5s5bp8t\n','\n',char(10)));
INSERT INTO texts VALUES(13,replace('discarded\n','\n',char(10)),replace('discarded\n\n\nsha938rnmz\n','\n',char(10)));
INSERT INTO texts VALUES(14,replace('removed by git\n','\n',char(10)),replace('removed by git\n\n\nsw66g391cc\n','\n',char(10)));
INSERT INTO texts VALUES(15,replace('imported\n','\n',char(10)),replace('imported\n\n\nvfcjfy9af3\n','\n',char(10)));
INSERT INTO texts VALUES(16,replace('the part\n','\n',char(10)),replace('the part\nall of it\n\nzcyn9gk986\n','\n',char(10)));
INSERT INTO texts VALUES(17,replace('queued\n','\n',char(10)),replace('queued\n\n\nadtnsqhqw8\n','\n',char(10)));
INSERT INTO texts VALUES(18,replace('on another board\n','\n',char(10)),replace('on another board\n\n\ndc6xkgtr4v\n','\n',char(10)));
CREATE TABLE IF NOT EXISTS "links" (
    "board" INTEGER NOT NULL,
    "id" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "target" TEXT NOT NULL,

    PRIMARY KEY ("board", "id", "kind", "target")
);
INSERT INTO links VALUES(1,'9vp687nybq','parent','a50pm5kwwx');
INSERT INTO links VALUES(1,'a2bw02xd66','blockedBy','9vp687nybq');
INSERT INTO links VALUES(1,'a2bw02xd66','related','a50pm5kwwx');
INSERT INTO links VALUES(1,'gsexd2rf8n','blockedBy','q016641683');
INSERT INTO links VALUES(1,'hdt272snq0','parent','340gkvag06');
INSERT INTO links VALUES(1,'zcyn9gk986','parent','q016641683');
CREATE TABLE IF NOT EXISTS "labels" (
    "board" INTEGER NOT NULL,
    "num" INTEGER NOT NULL,
    "kind" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "label" TEXT NOT NULL,

    PRIMARY KEY ("num", "kind", "key")
);
INSERT INTO labels VALUES(1,2,'user','dev@example.com','dev@example.com');
INSERT INTO labels VALUES(1,3,'user','dev@example.com','dev@example.com');
INSERT INTO labels VALUES(1,4,'user','dev@example.com','dev@example.com');
INSERT INTO labels VALUES(1,5,'workspace','shop','shop');
INSERT INTO labels VALUES(1,5,'tag','auth','auth');
INSERT INTO labels VALUES(1,5,'tag','前端','前端');
INSERT INTO labels VALUES(1,5,'file','/app.js','');
INSERT INTO labels VALUES(1,5,'mention','viewer','');
INSERT INTO labels VALUES(1,5,'user','dev@example.com','dev@example.com');
INSERT INTO labels VALUES(1,5,'user','ann','ann');
INSERT INTO labels VALUES(1,5,'name','app.js','');
INSERT INTO labels VALUES(1,6,'user','dev@example.com','dev@example.com');
INSERT INTO labels VALUES(1,6,'user','bot','bot');
INSERT INTO labels VALUES(1,7,'user','dev@example.com','dev@example.com');
INSERT INTO labels VALUES(1,8,'user','dev@example.com','dev@example.com');
INSERT INTO labels VALUES(1,9,'user','dev@example.com','dev@example.com');
INSERT INTO labels VALUES(1,10,'origin','http://127.0.0.1:46625','');
INSERT INTO labels VALUES(1,10,'user','dev@example.com','dev@example.com');
INSERT INTO labels VALUES(1,11,'file','/work-q016641683.txt','');
INSERT INTO labels VALUES(1,11,'user','dev@example.com','dev@example.com');
INSERT INTO labels VALUES(1,11,'name','work-q016641683.txt','');
INSERT INTO labels VALUES(1,12,'user','dev@example.com','dev@example.com');
INSERT INTO labels VALUES(1,13,'user','dev@example.com','dev@example.com');
INSERT INTO labels VALUES(1,14,'user','dev@example.com','dev@example.com');
INSERT INTO labels VALUES(1,15,'user','vibeflow','vibeflow');
INSERT INTO labels VALUES(1,16,'user','dev@example.com','dev@example.com');
INSERT INTO labels VALUES(1,17,'user','admin@example.com','admin@example.com');
INSERT INTO labels VALUES(2,18,'user','admin@example.com','admin@example.com');
CREATE TABLE IF NOT EXISTS "tallies" (
    "board" INTEGER NOT NULL,
    "status" TEXT NOT NULL,
    "archived" INTEGER NOT NULL,
    "type" TEXT NOT NULL,
    "priority" INTEGER NOT NULL,
    "kin" INTEGER NOT NULL,
    "tasks" INTEGER NOT NULL,

    PRIMARY KEY ("board", "status", "archived", "type", "priority", "kin")
);
INSERT INTO tallies VALUES(1,'backlog',0,'Feature',2,0,1);
INSERT INTO tallies VALUES(1,'backlog',0,'Task',2,0,1);
INSERT INTO tallies VALUES(1,'discarded',1,'Task',2,0,1);
INSERT INTO tallies VALUES(1,'done',0,'Task',2,0,2);
INSERT INTO tallies VALUES(1,'done',0,'Task',2,31,1);
INSERT INTO tallies VALUES(1,'in-progress',0,'Task',2,0,1);
INSERT INTO tallies VALUES(1,'review',0,'Task',2,0,2);
INSERT INTO tallies VALUES(1,'todo',0,'Bug',0,3,1);
INSERT INTO tallies VALUES(1,'todo',0,'Bug',3,0,1);
INSERT INTO tallies VALUES(1,'todo',0,'Task',2,0,3);
INSERT INTO tallies VALUES(1,'todo',0,'Task',2,27,1);
INSERT INTO tallies VALUES(1,'waiting',0,'Task',2,0,1);
INSERT INTO tallies VALUES(2,'todo',0,'Task',2,0,1);
CREATE TABLE IF NOT EXISTS "facets" (
    "board" INTEGER NOT NULL,
    "kind" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "label" TEXT NOT NULL,
    "tasks" INTEGER NOT NULL,

    PRIMARY KEY ("board", "kind", "key", "label")
);
INSERT INTO facets VALUES(1,'tag','auth','auth',1);
INSERT INTO facets VALUES(1,'tag','前端','前端',1);
INSERT INTO facets VALUES(1,'user','ann','ann',1);
INSERT INTO facets VALUES(1,'user','bot','bot',1);
INSERT INTO facets VALUES(1,'user','dev@example.com','dev@example.com',13);
INSERT INTO facets VALUES(1,'user','vibeflow','vibeflow',1);
INSERT INTO facets VALUES(1,'workspace','shop','shop',1);
INSERT INTO facets VALUES(1,'awaits','approval','',1);
INSERT INTO facets VALUES(1,'awaits','holder','',1);
INSERT INTO facets VALUES(1,'awaits','pull-request','',1);
INSERT INTO facets VALUES(1,'awaits','review','',1);
INSERT INTO facets VALUES(1,'user','admin@example.com','admin@example.com',1);
INSERT INTO facets VALUES(2,'user','admin@example.com','admin@example.com',1);
CREATE TABLE IF NOT EXISTS "jobs" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "board" INTEGER NOT NULL,
    "operation" TEXT NOT NULL,
    "input" TEXT NOT NULL,
    "task" TEXT,
    "by" TEXT NOT NULL,
    "agent" BOOLEAN NOT NULL,
    "worker" TEXT,
    "result" TEXT,
    "queuedAt" DATETIME NOT NULL,
    "endedAt" DATETIME
);
INSERT INTO jobs VALUES('m113x622ymqb',1,'startRun','{"workflow":"planned","id":"adtnsqhqw8"}','adtnsqhqw8','admin@example.com',0,NULL,NULL,'2026-01-05T09:01:23.525+00:00',NULL);
PRAGMA writable_schema=ON;
INSERT INTO sqlite_schema(type,name,tbl_name,rootpage,sql)VALUES('table','search_title','search_title',0,'CREATE VIRTUAL TABLE "search_title" USING fts5(
    "title", content = ''texts'', content_rowid = ''num'', columnsize = 0, tokenize = ''trigram case_sensitive 1''
)');
CREATE TABLE IF NOT EXISTS 'search_title_data'(id INTEGER PRIMARY KEY, block BLOB);
INSERT INTO search_title_data VALUES(1,X'12813c');
INSERT INTO search_title_data VALUES(10,X'000000000103030003010101020101030101');
INSERT INTO search_title_data VALUES(137438953473,X'00000449043020226307020402026120020209030173020206020262790e02090202633a050214020267690e020c0301720a020902026865080204020269740a020602026e690c02090202706109020507020503017502020b02027265020210030207020274680c020503016f0502110205f09f9b920a07020f01062220f09f9b9207020e0202636807020501033a5c6e05021601035c6e650502170202746105021b010361207002020a0202626c05021d0202646508020702026b650a0203020272640d020603016b030203030174090207070207020273200202070103626c6505021e020279200e020a0103633a5c050215020261720d02050202686507020602026b6f0702090202747305020e01036420620e0208020265640d020803016c0102020302040301720802080202697205020a0301730d020201036520690a020503016e0c0208030170090204070204020261640802060202636b07020803017405020d0202640a0102070202060102090702080202090202080301200e02070301690502090202656e0a020c02026c6406020303016501020303020502026d6f0e020302026e0a0a020d030174020203020271750202120202720a08020902027374020215020274650102050302070202775c050219010366696e0b020202026f720c020201036768740c020c0202696e0502040301740e020d020272650a020a01036865200902030302070402030301610802050301630702070301640b020703016c0602020202740a0c020d01036967680c020b02026d700f020202026e200502050301690b02030202726505020b020273630d02030301680b02050202740a0e020e0301200a020701036b65200a020403016403020502026f7507020a01036c207202020f0202640a0602040202650a05021f03017401020403020602026c2002020e02026f6705020201036d616b0a020202026f760e02040202706f0f020301036e20720502060202646504020302026577050218020269670c020a0301730b020402026f200802020202742002020401036f206305021303016808020302026769050203020272200c02030301740f02050202757407020b020276650e0205010370617203020206020607020602026f720f02040202756c02020c010371756502021301037220740c0204020264650d02070202656305020c0301640502080301650a020b03016d0e020203017102021102026b650302040202740a0902080702080301650f02060103732061020208030174050210020263610d02040202656e020202020268650b02060202740a02021601037420610202050301670a02080202222007020d0202616205021c020265640102060302080b02070202686509020203020604020202026f200502120202732005020f010375657302021402026c6c02020d02026e640402020202742207020c01037665640e02060103775c7405021a01037920670e020b0107e7bb93e8b4a6200702020105e8b4a6202207020304080706070707060707070a060a07060a0b070808070807070707060907080708070707070807090607060806090707061606060707090707060707070a070807080706070e060606060708070706070706070608060708070709070708070708070707060707080607070607070e07070808070706060606070a06080607070707080607070d0d0707080707070808080c');
INSERT INTO search_title_data VALUES(274877906945,X'00000029043065640a11020602027565110204010371756511020201037565641102050301751102030408070808');
INSERT INTO search_title_data VALUES(412316860417,X'00000076043020616e1202040202626f12020c0103616e6f1202050202726412020f0103626f6112020d010365722012020a010368657212020901036e206112020302026f7412020601036f617212020e02026e2012020202027468120207010372206212020b0202640a1202100103746865120208040807080708080808070807070807');
CREATE TABLE IF NOT EXISTS 'search_title_idx'(segid, term, pgno, PRIMARY KEY(segid, term)) WITHOUT ROWID;
INSERT INTO search_title_idx VALUES(1,X'',2);
INSERT INTO search_title_idx VALUES(2,X'',2);
INSERT INTO search_title_idx VALUES(3,X'',2);
CREATE TABLE IF NOT EXISTS 'search_title_config'(k PRIMARY KEY, v) WITHOUT ROWID;
INSERT INTO search_title_config VALUES('version',4);
INSERT INTO sqlite_schema(type,name,tbl_name,rootpage,sql)VALUES('table','search_title_terms','search_title_terms',0,'CREATE VIRTUAL TABLE "search_title_terms" USING fts5vocab("search_title", ''row'')');
INSERT INTO sqlite_schema(type,name,tbl_name,rootpage,sql)VALUES('table','search_text','search_text',0,'CREATE VIRTUAL TABLE "search_text" USING fts5(
    "text", content = ''texts'', content_rowid = ''num'', columnsize = 0, tokenize = ''trigram case_sensitive 1''
)');
CREATE TABLE IF NOT EXISTS 'search_text_data'(id INTEGER PRIMARY KEY, block BLOB);
INSERT INTO search_text_data VALUES(1,X'128909');
INSERT INTO search_text_data VALUES(10,X'000000000103040003010102020101030101');
INSERT INTO search_text_data VALUES(137438953473,X'00000e18043009746105023301030a0a0a01020901021802020b02020601021103020f02020f01020b01021001020a03012a0b080a23242603012d0304810703013001020a03013804020c03016106020701021203016402021903016708048101020210030168090214030169030481260301720c02100301730d020c0102110301740302080502150301760f020b03017a10021402022a2a0b080b23242602022d20030481080202303701020b0202313602024b020233340304815a0202383904020d0202397605026e0202613206020803013507021303016c09020a07020a03016e05022d030175050266020262750b068116080202636105024f02026465030481510804810d03016902021a020267720a021103017308048102020268610502380301640902150202697402023c0104812702026b6505024202026e320a021903016f08020b020271300b048207020272650c02110301730c021e020273680d020d03016f0502610301770e02120202746508021603016803020908048122030177050221020276660f020c0202776802023502027a631002150206e5898de7abaf05026b01030d0a6105022c0103202263070204020228610b02390301690b025c0301700304811305024c03041867030172030219020231200b04813f0202407605025302026076030481360804816a020261090502310301200204091f03013f0202390301630802770301660b04813903017003024c0802450301730204061f06024603017403022e020262750b026b0301790c02170202090202633a05021403016803027f0804814d03016f02023f020264650306810a1508022203016f03024502023d0202663208024903016103026003016902024503016f08021d020267690c021a02020c0301720a020901048147020268650804040c0202696e080228030173030481300804816403017403026f05025201021101020606021102026c6905022503016f05025b0604814102026e690c020902026f6608023b01020e07020e03016e030481330804816703017008025f020270610902050204813205020503016c03020d05022f0304812603017502040b1f0202713008023e020272650204101f0102680202070301750302150502370304812e0202736103027303016502021e0301690304310c03016f03025d030174080259020274650b0481550301680302540202470306230a400304815b01020503016f030465190202110202757205024b020277610302280504552003016803027705026403016f0304585505026e030681075a0202796f0302480205f09f9b920a07020f01062220f09f9b9207020e0202636807020501032861700b023a0202696d0b025d0202703308024d03016103048114080419670202727503021a010329207703022702022e2008025002023a200304811b08082025281e01032a20280b081723252302022a200b08162325230301640b040c450301730b022d0301740b0273020264650b040d45020273690b022e020274650b027401032c0d0a05022b0202206108024503017303027201032d206403048109020264610b048200020266690b0481770202683603061e812e02026f660304360c080233020270610304814301032e0a0a0304810605048100030164030481500301680502370301710b048206020220670b04814603016908025103017303023a0301740b04815a01032f33340304813c020271300b048170010330313608024003068172190202327806020d0202360a030481630202377601020c020261620202510202676b0306813f200202706d07021602027a73040210010331206c0b0481400202363608024103068173190301380b04820e03017202024c020263630e021a0202790a0a0222010332202808024b020236740a021b020237320902190202627706020a020267600304814d03016803022102027266080481080202736e09021b0202786406020e010333292e08024f020234300306813d20020238720d0212020239310e021802026a7001020f0103342c2008024402022d660b048176020230670306813e20020231360b04820d01033530700702150202602e0b048204020262700c022402026b77070219020273350c02220103363267030620812e0202342c08024303012d0b0481750301310b04820c0202360a06021103013408024203068174190301670e0215020238330b04820f030137050272020267330e02160202727702024d020274700a021c010337327309021a020237670402150202670a04021602026e790502740202763301020d010338330a0b0482100202360a10021e0202376e0502730202393004020e02026e0a0804810b020270390102120202726e0d02130202740a0c0227010339307a04020f020231630e0219020233380d02110202383610021d0202390a010214020261660f02130202676b10021a0202767005026f01033a20610b02440301620b026a0301640304445a0802210301740b0481540301770b04810602025c6e05021601033f0a6902023b03017305026002022074030264010340766905025401035c6e650502170202746105021b0103602e0a0304814f0804820502027669030481370804816b01036109740502320202207002040a1f0202326206020902023530070214020239330d021002023f0a02023a0202622e05023503016102025203016c05021d0301700a021f02026363080278020264650804070c020266330f02140301740b04813a02026730030481610202697403022a02026b650a020302026c6605023a03016c09020b07020b02026d350b04820202026e2005025103016405022e0301670304810203016e030210050232030481290202707003024d08043b0d0202723f0302620301640d020603016b0306038144030174090207070207020273200204071f06064712200301730304811608061b67360202740a02025403012003042f4d05026c02027574050267020279200302750103622e0a050236020261740202530202652f0304813a0804816e02026c6505021e020270310a02200301380c02250202710a050277020275690b066c2d080202773006020b020279200c021802020a010363292003022602023a5c0502150202616e0502500301720d02050202630a0e021b0301650802790202657008027a02026861030481000301650702060404814e02026a660f020f02026b6f0702090301730b04815102026f6d0202400202742003026d03017305020e0202796e1002170103640a0a010208020607812001020a0202050504092302020a020209030133030481590301620b04811502022061050230060481380301620e02080301720302140502360304812d03017302021d0301740802220202293a0304811a08081f25281e02022d640b04817f0301680304814902022e0a08027f0202327208048107020236360602100202616d0b048201020265640d020803016c0102020302040301720804080c0301730308810b153608060e176d0301760b02510202696402021b03017205020a0301730d020202026f2003024603016e05023e020274320902170103650a0a0b024c03016b050241030174050220020220690a020503016e0c020803017003020c05022e0102040204812505020403017403025303017505024a0301770302570804815e02022e0a0304810502022f330304813b0301710b04816f020261640804060c0202636b0702080404815003017403026c02020d0202640a010207020806812036010209070608236d0202090202080301200302130502350306812c0d0302070301290304811908081e25281e03012d030481480804817e03012e08027e0301690502090202656e0a040c0a0104814a02026a6503026a02026c6406020303016501020303020503016f0b025402026d650b026203016f0e020302026e0a0a020d030120080462070304814b0301650a02150301740204031f0902640202707405024403027b020271750204121f0202720a0804090c0202170301200304811102025903021b0304813d03012a0b061446230202732002024303012c0502290301650c02130301690308810c153608060f176d0301740204151f06021803047663020274200c0215030165010205030207020276650b02520202775c050219030165050257020278640804810502027a37040213010366206405023c03016909021007021003017108023d02022a2a0b023602022e200302390202322008024a0202330a0f02150202386e0804810a02023a20030243020261720302610202636a0f020e0202662a0b023503012e03023803013a0302420202696e0b0602817803017202024602026f720c020203017508021e020274650b04813b020279390f0211010367303603048162020233390e02170202602e0304814e0202652e03048104020268720302220301740c020c0202696e0502040301740c021b02020d02026b3910021b030176030681402002026e2d0304340c0802310301650308810f1536080612176d020272650a040a0a0104814802027365080481030105680ae5898d05026a0202363203061f812e020261390d020f03016c05023903016e0304810103017403027905026b020264740902160202652003040b4d02024903022d010203020681243b0102070402030301610804050c0301630702070404814f0301640b0607817803016c06020203016e080266020269730802250202726e0302230202740a0c020d020279200202370103696265030481390804816d0202642002021c02026577050256020267680c020b03016e030a330c531536080811170c6302026c6c08025c0301740b066e2d0802026d700b025e04020202026e200502050302290301650502270301690b060381780202726505020b0301730202470202732003048131050226030481650301630d02030301680b060581780202740a09021203021c02020e0202120408230907060609060a060706090906060a080707080707070609060609070c06070707060b070706080706070606070a060707070b080807060e0608070c0707060607090a060709070a060c09070606060a0a08070b12070a070d0b060e0d07070e0d070607060608150a070b090f070a0b070807070b0708070e0b0a070606080707080706090808090b080d0706070806060709080d07080707090707090c0706070708070707080608070708090707070808090808080707070a070707070b06080607070708070707070907070708070707080707070707070708060a0707070806070808070d0c08080707070707060606070807070807070709080706070d0b070608090d0c070a070708070c0707060709070a08070706070607080a070707070706071d07070b060d06060e0807070807080709070e0607060607060708060607061306060a080807080b091b110d0b06060c070709060706070b060a0a080b11080706060e0e070907070608070809060707070708070707070606090607060807090708080706070907080b0e0c080a0907060709071c070a080606070707070d0707071007080a0a060807060f0608');
INSERT INTO search_text_data VALUES(137438953474,X'000008b1043069742002023d06025302020703012c03027003017303042b7f01036a656303026b020266790f02100202703801021001036b20690304812f0804816303017303025c0301770802720202393810021c02023f0a05025f020265200a0204030164030605814403017005024302026f7507020a0202730a0b04810b03013a0b0481520202762d030481410301610304815f0202777707021a01036c0a6305024e0202206f08025e01020d07020d03017202040f1f0202616e03020f050231030481280202640a0602040202650a05021f03016d0b02610301740102040302060202662005023b0202696e05022602026c2002040e1f06025d01020c07020c02026f6705020203016f05025c060481420301700b02550202740a0b066f2d0801036d35600b04820303016b0702180202616b0a02020202656e0b026303017302024202026f760e02040202706c0b025f03016f0f020302027a0a0d021601036e0a0a0a020e0301610502650202202803021803014005025203016003048135080481690301630b04814c03016f08023a0301700b04813103017205020603017408042a4003017708026302022d6803021d03016f0304350c080232020232360a021a020235730c022102023967100219020263290302250202642005022f0302210301650402030202650a0502400301640308128113360502340306286d1a030172030481100702160102130301730502280301770502180202676503048103020269670c020a0301730b0604817802026d7a0d021502026e650302110502330304812a02026f200804020c0202713009021d020274200204041f0301650b02650202796205027501036f206303027e02021303016603025f0301680804030c03016c0502240301720302670301790302470202662008023c01020f07020f0301660304370c0802340202676905020302026b3f05025e02026d6502024102026e0a050264030120030481340804816803016505023f02026f6b05025d03016e0502630301700b0481430202702e0b048144030165080260030256020272200c020303016b03045a55050270030681095a0301740f02050202752003024a03016e08021f03017407020b0202766503025108043f0d0302050103702e200b048145020231790a02210202332908024e02023638050271020238700102110301740c022602023939010213020261620a021e03017203060281440602060702060301730304811508061a67360202656e0802610301720b025702026c6103020e050230030481270301650b026002026d3507021702026f720f02040202707203024e08043c0d0202726f03024f08043d0d0202742005024503016508027c0202756c02040c1f010371300a09021e03013108023f0306817119020275650204131f0103720a0a08021403016e08020a02021802022028030481120301310b04813e03016608021c03016c05025a0301740c020402022a2a0b061546230202306102025002023f20030263020264650d02070202656305020c0301640502080301650a040b0a0104814903016a03026903016d0e02020301710204111f0301730c0212020266380804810902026b2003045b550502710304816203016503060481440301730b04810a02026c0a05024d02026e6303022403016d0d021402026f7603025008043e0d0202736e0c021f0301740202480202740a0902080702080301650f02060202756e030416070502380304812f0202777202024e0103730a640b04810c020220610204081f01022d05027603016602024406024803016908022703016f03048132080481660301730802580301740502100301770304812a02022c0d05022a020235620c022302023a200b04815302026179030274020263610d0204020265640304811808061d673603016e0204021f0301740c02140301780804810403017a040212020268610d020e0301650b0606817802026967030a320c531536080810170c6302026e350c022003017109021c02026f2003025e03016f050262020273650304811708061c67360202740a0206161f1803012e0b04815803016508021903027703016908025a020277360e02130103740a0a02021707021302027001020e02020f02021303013102024a0301610902090702090301620b04811b0301720c021d0301740b048121030177020234020220610204051f0301620c021603016302023e0301670a020803016903026e03017303023003017403027b0202460301770804541b0202222007020d02022c2003027102022e200b048159020232370902180202616205041c1a0202656401020603020804027d03026604020703017208021a03047846030173080217030475630202680a05026903016108026a03016503040a4d02024803022c010202020681233b0102060402020301690802240202696c08025b02026f2003046619020212020270610a021d0202732003042c7f02020f0202776f050222010375206103024b020265730204141f0202696c0b066d2d0802026c6c02040d1f02026e200302170502390304813003012d03021c0301640402020402200202726c05024c0202742207020c0301680502680103762d70030481420202336a01020e02026167030481600202650a0b024b0301200302520301640b024003020603016c0b0253020266630f020d02026962030481380804816c03016505025502027036050270010377303206020c020236360e021402025c7405021a0202616903022903017308045620020265720502580202686103027803016508026503017902023602026f200502230301720304595505026f030681085a0202723002024f0202777807021b0202780a07021c01037864320804810603013606020f01037920610202380301670c021902020b030177030276020239610f02120202627105027602026e3910021802026f7503024901037a373704021402026379100216020273650402110107e5898de7abaf0a05026c0105e7abaf0a3905026d0206bb93e8b4a6200702020105e8b4a620220702030106f09f9b920a0a070210040e06070807070d06060707070806070807080707080d070e07070609070711070a0609090607070607070607080607060b070607060706070a070707070a0607110d0606080708070e08070806070b06070606060d0a070707070b060706070809070f060706060e09070707070607070e0c07060e0607070b0b070608080b08080908070606060907070707060b06060706080f08070707060b07060a060f07090e09060b06060707070807070d07060706070811070607060d09070906071706090706070608060606060609070707080708130a0a07061b06070b070b07080809080e060907070609070807060906070c0607080707070707070606070f0707070906080906070707070807070c0a0b0a');
INSERT INTO search_text_data VALUES(274877906945,X'0000008b04300a0a0a1102080301611102090202616411020a010361647411020b0103640a0a1102070202746e11020c010365640a11020602027565110204010368717711021101036e737111020e01037168711102100202756511020202027738110212010373716811020f0103746e7311020d0103756564110205030175110203010377380a110213040806070808070807080808070708080806');
INSERT INTO search_text_data VALUES(412316860417,X'000000d804300a0a0a12021203016412021302026463120214010320616e1202040202626f12020c010334760a12021d010336786b1202170103616e6f1202050202726412020f0103626f6112020d01036336781202160103640a0a12021102026336120215010365722012020a010367747212021a010368657212020901036b677412021901036e206112020302026f7412020601036f617212020e02026e2012020202027468120207010372206212020b0202347612021c0202640a12021001037468651202080202723412021b0103786b6712021804080607080708080807080808070808080808070807070807070807');
CREATE TABLE IF NOT EXISTS 'search_text_idx'(segid, term, pgno, PRIMARY KEY(segid, term)) WITHOUT ROWID;
INSERT INTO search_text_idx VALUES(1,X'',2);
INSERT INTO search_text_idx VALUES(1,X'30697420',4);
INSERT INTO search_text_idx VALUES(2,X'',2);
INSERT INTO search_text_idx VALUES(3,X'',2);
CREATE TABLE IF NOT EXISTS 'search_text_config'(k PRIMARY KEY, v) WITHOUT ROWID;
INSERT INTO search_text_config VALUES('version',4);
INSERT INTO sqlite_schema(type,name,tbl_name,rootpage,sql)VALUES('table','search_text_terms','search_text_terms',0,'CREATE VIRTUAL TABLE "search_text_terms" USING fts5vocab("search_text", ''row'')');
ANALYZE sqlite_schema;
INSERT INTO sqlite_stat1 VALUES('tasks','tasks_board_id_key','100000 100000 1');
INSERT INTO sqlite_stat1 VALUES('tasks','tasks_seq','100000 100000 1');
INSERT INTO sqlite_stat1 VALUES('tasks','tasks_changed','100000 100000 1 1');
INSERT INTO sqlite_stat1 VALUES('tasks','tasks_family','100000 100000 5');
INSERT INTO sqlite_stat1 VALUES('tasks','tasks_place','100000 100000 1 1 1');
INSERT INTO sqlite_stat1 VALUES('tasks','tasks_latest','100000 100000 15000 1 1');
INSERT INTO sqlite_stat1 VALUES('tasks','tasks_column','100000 100000 15000 1 1 1 1 1');
INSERT INTO sqlite_stat1 VALUES('tasks','tasks_claim','100000 100000 15000 4000 1 1 1');
INSERT INTO sqlite_stat1 VALUES('tasks','tasks_source','100000 100000 1');
INSERT INTO sqlite_stat1 VALUES('tasks','tasks_run','100000 100000 1000');
INSERT INTO sqlite_stat1 VALUES('tasks','tasks_closed','100000 100000 1 1 1');
INSERT INTO sqlite_stat1 VALUES('tasks','tasks_awaits','100000 100000 200 50 1 1 1 1 1');
INSERT INTO sqlite_stat1 VALUES('states','states_board_id_key','100000 100000 1');
INSERT INTO sqlite_stat1 VALUES('events','events_board_task_hash_idx','500000 500000 5 1');
INSERT INTO sqlite_stat1 VALUES('links','sqlite_autoindex_links_1','30000 30000 1 1 1');
INSERT INTO sqlite_stat1 VALUES('links','links_board_target_idx','30000 30000 2');
INSERT INTO sqlite_stat1 VALUES('labels','sqlite_autoindex_labels_1','500000 5 1 1');
INSERT INTO sqlite_stat1 VALUES('labels','labels_key','500000 500000 100000 1000 1');
CREATE TABLE IF NOT EXISTS "users" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "name" TEXT NOT NULL,
    "email" TEXT NOT NULL,
    "emailVerified" BOOLEAN NOT NULL DEFAULT false,
    "image" TEXT,
    "admin" BOOLEAN NOT NULL DEFAULT false,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "updatedAt" DATETIME NOT NULL
);
INSERT INTO users VALUES('7jk6ggjz5cp4fbr1zw74','Admin','admin@example.com',0,NULL,1,'2026-01-05T09:01:15.223+00:00','2026-01-05T09:01:15.223+00:00');
INSERT INTO users VALUES('fd68xvpcfca4qmc7c8m5','member','member@example.com',0,NULL,0,'2026-01-05T09:01:17.156+00:00','2026-01-05T09:01:17.156+00:00');
INSERT INTO users VALUES('gk6nb376bqjxpkkry2a0','viewer','viewer@example.com',0,NULL,0,'2026-01-05T09:01:17.343+00:00','2026-01-05T09:01:17.343+00:00');
CREATE TABLE IF NOT EXISTS "sessions" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "token" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "ipAddress" TEXT,
    "userAgent" TEXT,
    "expiresAt" DATETIME NOT NULL,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "updatedAt" DATETIME NOT NULL,
    CONSTRAINT "sessions_userId_fkey" FOREIGN KEY ("userId") REFERENCES "users" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);
INSERT INTO sessions VALUES('bjSQyasrGUPB6POPE67KUfB3kTvBc1ei','zCkDhtUfvLAtsoufzbK4AiYrPKh8jzu4','7jk6ggjz5cp4fbr1zw74','','','2026-02-04T09:01:15.788+00:00','2026-01-05T09:01:15.791+00:00','2026-01-05T09:01:15.791+00:00');
INSERT INTO sessions VALUES('nTFgNzJFFoIIEF0f4kUvuVhFzG0uMkFk','c8SZgCUDeoINkFhQaCTH44iWt2sNAeCk','fd68xvpcfca4qmc7c8m5','','','2026-02-04T09:01:18.172+00:00','2026-01-05T09:01:18.172+00:00','2026-01-05T09:01:18.172+00:00');
INSERT INTO sessions VALUES('R0VJJA619zEZDq0rKnBIyVZapp2nrNVV','goxiyUTouavaW42hKWYU1d0DH3CdUR02','gk6nb376bqjxpkkry2a0','','','2026-02-04T09:01:18.197+00:00','2026-01-05T09:01:18.197+00:00','2026-01-05T09:01:18.197+00:00');
CREATE TABLE IF NOT EXISTS "accounts" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "providerId" TEXT NOT NULL,
    "accountId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "password" TEXT,
    "accessToken" TEXT,
    "refreshToken" TEXT,
    "idToken" TEXT,
    "accessTokenExpiresAt" DATETIME,
    "refreshTokenExpiresAt" DATETIME,
    "scope" TEXT,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "updatedAt" DATETIME NOT NULL,
    CONSTRAINT "accounts_userId_fkey" FOREIGN KEY ("userId") REFERENCES "users" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);
INSERT INTO accounts VALUES('7m3cn30jm29522pj8q8f','credential','7jk6ggjz5cp4fbr1zw74','7jk6ggjz5cp4fbr1zw74','343a2e8bc8bd98466fe1d2df15d758e0:b3e983e39dc1496384f1c42648047a1a7c964a02f9f3f5706a57b8b844df8cd8d97fe9afd5ff9d8e97ac652bb6faf6977dce40c91762b8411d25299946088890',NULL,NULL,NULL,NULL,NULL,NULL,'2026-01-05T09:01:15.237+00:00','2026-01-05T09:01:15.237+00:00');
INSERT INTO accounts VALUES('ddafdtsvc9hvrtwcmk83','credential','fd68xvpcfca4qmc7c8m5','fd68xvpcfca4qmc7c8m5','abff0a9e9e7187834e92604f8432fee2:62500eb39a772a0b2bbf2394bf154447341c0e0a692c21e8276041e58a6dc11a3d7a6da81dfe91a5bf378fbce48a6bb3fa5a34734b74ad199ddde4d6d788dde8',NULL,NULL,NULL,NULL,NULL,NULL,'2026-01-05T09:01:17.160+00:00','2026-01-05T09:01:17.160+00:00');
INSERT INTO accounts VALUES('5yt2gf9v9hx0zr3bqd6x','credential','gk6nb376bqjxpkkry2a0','gk6nb376bqjxpkkry2a0','c09dc4b08f978cd2cef69b54f0ec78af:311c397d6e917959cac5073a54628e140d11aa5edefa5c79abddaf22e18a3e54b307ebea32793a442f02973093ca2dc6a07bfa9bb85a5a93680dc53cc61f7419',NULL,NULL,NULL,NULL,NULL,NULL,'2026-01-05T09:01:17.386+00:00','2026-01-05T09:01:17.386+00:00');
CREATE TABLE IF NOT EXISTS "verifications" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "identifier" TEXT NOT NULL,
    "value" TEXT NOT NULL,
    "expiresAt" DATETIME NOT NULL,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "updatedAt" DATETIME NOT NULL
);
CREATE TABLE IF NOT EXISTS "members" (
    "board" INTEGER NOT NULL,
    "userId" TEXT NOT NULL,
    "role" TEXT NOT NULL,

    PRIMARY KEY ("userId", "board"),
    CONSTRAINT "members_userId_fkey" FOREIGN KEY ("userId") REFERENCES "users" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);
INSERT INTO members VALUES(1,'7jk6ggjz5cp4fbr1zw74','admin');
INSERT INTO members VALUES(1,'fd68xvpcfca4qmc7c8m5','member');
INSERT INTO members VALUES(1,'gk6nb376bqjxpkkry2a0','viewer');
INSERT INTO members VALUES(2,'7jk6ggjz5cp4fbr1zw74','admin');
CREATE TABLE IF NOT EXISTS "tokens" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "kind" TEXT NOT NULL,
    "hash" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "board" INTEGER,
    "userId" TEXT NOT NULL,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "usedAt" DATETIME,
    CONSTRAINT "tokens_userId_fkey" FOREIGN KEY ("userId") REFERENCES "users" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);
INSERT INTO tokens VALUES('fs8tyxv1v1g8','agent','89f4f7ad9247deafb14b64d70b1844885eded47645c1a4f0e8cde17651728652','builder',1,'7jk6ggjz5cp4fbr1zw74','2026-01-05T09:01:18.366+00:00',NULL);
INSERT INTO tokens VALUES('0bv1cywj2qce','login','e99568d349f96f9260d762b58b3fd6a3933369455681ddb8fe315cdd12890285','laptop',NULL,'7jk6ggjz5cp4fbr1zw74','2026-01-05T09:01:20.188+00:00','2026-01-05T09:01:20.399+00:00');
INSERT INTO tokens VALUES('0er1kdte9jan','page','aca64805d12a0e4da1c2cda13c88b5cfccd9adb52b746da723bba036b9572052','https://shop.example.com',1,'7jk6ggjz5cp4fbr1zw74','2026-01-05T09:01:23.319+00:00',NULL);
CREATE TABLE IF NOT EXISTS "one_time_links" (
    "hash" TEXT NOT NULL PRIMARY KEY,
    "kind" TEXT NOT NULL,
    "email" TEXT,
    "board" INTEGER,
    "role" TEXT,
    "userId" TEXT,
    "expiresAt" DATETIME NOT NULL,
    CONSTRAINT "one_time_links_userId_fkey" FOREIGN KEY ("userId") REFERENCES "users" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);
INSERT INTO one_time_links VALUES('012780ec5ea544d8d6bd975116d01841e6de538c2d00ada3eee01e4e3671570d','join','late@example.com',1,'member','7jk6ggjz5cp4fbr1zw74','2026-01-12T09:01:18.267+00:00');
CREATE TABLE IF NOT EXISTS "attempts" (
    "key" TEXT NOT NULL PRIMARY KEY,
    "count" INTEGER NOT NULL,
    "until" DATETIME NOT NULL
);
INSERT INTO attempts VALUES('link 127.0.0.1',0,'2026-01-05T09:11:14.829+00:00');
INSERT INTO attempts VALUES('password 127.0.0.1',0,'2026-01-05T09:11:19.165+00:00');
CREATE TABLE IF NOT EXISTS "server_values" (
    "name" TEXT NOT NULL PRIMARY KEY,
    "value" TEXT NOT NULL
);
INSERT INTO server_values VALUES('publicUrl','http://127.0.0.1:35825');
INSERT INTO server_values VALUES('secret','lhNIBWRjXAg8fIwtPsy1W84z_87SvzfbQKhnlCxNPaM');
CREATE TABLE IF NOT EXISTS "workers" (
    "board" INTEGER NOT NULL,
    "id" TEXT NOT NULL,
    "owner" TEXT NOT NULL,
    "host" TEXT NOT NULL,
    "parallel" INTEGER NOT NULL,
    "since" DATETIME NOT NULL,
    "until" DATETIME NOT NULL,

    PRIMARY KEY ("board", "id")
);
CREATE TABLE IF NOT EXISTS "queued" (
    "key" INTEGER PRIMARY KEY,
    "name" TEXT NOT NULL,
    "id" TEXT NOT NULL,
    "at" INTEGER NOT NULL DEFAULT 0,
    "first" INTEGER NOT NULL DEFAULT 0,
    "taken" INTEGER NOT NULL DEFAULT 0,

    UNIQUE ("name", "id")
);
INSERT INTO queued VALUES(1,'runs-1','m113x622ymqb',0,0,0);
DELETE FROM sqlite_sequence;
INSERT INTO sqlite_sequence VALUES('boards',2);
INSERT INTO sqlite_sequence VALUES('events',60);
INSERT INTO sqlite_sequence VALUES('tasks',18);
INSERT INTO sqlite_sequence VALUES('states',18);
INSERT INTO sqlite_sequence VALUES('texts',18);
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
CREATE INDEX "tasks_closed" ON "tasks"("board", "closed", "id", "deleted");
CREATE INDEX "tasks_awaits" ON "tasks"("board", "awaits", "priority", "moved", "id", "quiet", "deleted", "archived");
CREATE UNIQUE INDEX "tasks_board_id_key" ON "tasks"("board", "id");
CREATE UNIQUE INDEX "states_board_id_key" ON "states"("board", "id");
CREATE INDEX "links_board_target_idx" ON "links"("board", "target");
CREATE INDEX "labels_key" ON "labels"("board", "kind", "key", "num");
CREATE INDEX "jobs_board_endedAt_idx" ON "jobs"("board", "endedAt");
CREATE TRIGGER "title_changed" AFTER UPDATE ON "texts" WHEN old."title" != new."title" BEGIN
    INSERT INTO "search_title" ("search_title", rowid, "title") VALUES ('delete', old."num", old."title");
    INSERT INTO "search_title" (rowid, "title") VALUES (new."num", new."title");
END;
CREATE TRIGGER "text_changed" AFTER UPDATE ON "texts" WHEN old."text" != new."text" BEGIN
    INSERT INTO "search_text" ("search_text", rowid, "text") VALUES ('delete', old."num", old."text");
    INSERT INTO "search_text" (rowid, "text") VALUES (new."num", new."text");
END;
CREATE TRIGGER "texts_added" AFTER INSERT ON "texts" BEGIN
    INSERT INTO "search_title" (rowid, "title") VALUES (new."num", new."title");
    INSERT INTO "search_text" (rowid, "text") VALUES (new."num", new."text");
END;
CREATE TRIGGER "texts_removed" AFTER DELETE ON "texts" BEGIN
    INSERT INTO "search_title" ("search_title", rowid, "title") VALUES ('delete', old."num", old."title");
    INSERT INTO "search_text" ("search_text", rowid, "text") VALUES ('delete', old."num", old."text");
END;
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
PRAGMA writable_schema=OFF;
COMMIT;
PRAGMA user_version = 4;
PRAGMA application_id = 1449747045;
