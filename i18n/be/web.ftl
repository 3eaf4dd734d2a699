### Model-written translation of the file of the same name in en/.

web-tagline = Кідайце любыя кубікі. Ведайце дакладныя шанцы.
web-skip = Перайсці да змесціва
web-views = Раздзелы
web-language = Мова
web-theme = Пераключыць светлую і цёмную тэму
web-share = Капіяваць спасылку
web-copied = Спасылка скапіявана
web-footer = Без кукі і сачэння. Вашы дзеянні тут не запісваюцца.
web-no-script = Пясочніцы патрэбны JavaScript. Даведнік працуе і без яго.
web-working = Лічу…
web-timed-out = Сервер не адказаў своечасова. Паспрабуйце яшчэ раз.
web-not-found = Па гэтым адрасе няма старонкі.
web-to-playground = Перайсці ў пясочніцу
web-offline = Няма сувязі з серверам. Паспрабуйце яшчэ раз.

web-roll = Кідок
web-odds = Шанцы
web-games = Гульні
web-simulator = Сімулятар
web-compare = Параўнанне
web-reference = Даведнік

web-reference-note = Гэты даведнік на англійскай. Націсніце любы прыклад, каб кінуць.
web-contents = Змест
web-search-games = Знайсці гульню
web-no-game = Гульняў з такой назвай няма.
web-all-games = Усе гульні
web-see-recipes = D&D і Pathfinder ёсць сярод гатовых кідкоў
web-second-rolls = Паўторныя кідкі, напрыклад Push, робяцца кнопкамі ў чаце. Тут кожны кідок асобны.

web-notation = Запіс кідка
web-reads-as = Чытаецца як
web-roll-button = Кінуць
web-recipes = Гатовыя кідкі
web-roll-empty = Сюды ўпадуць вашы кубікі.
web-see-odds = Паглядзець шанцы гэтага кідка

web-die-dropped = адкінуты
web-die-rerolled = перакінуты
web-die-exploded = выбухнуў
web-die-success = поспех
web-die-failure = правал
web-die-high = натуральны максімум
web-die-low = натуральны мінімум

web-target = Складанасць (СК)
web-rolled = Выпала
web-distribution = Шанец кожнага выніку
web-outcomes = Шанец кожнага зыходу
web-grouped = Вынікаў у кожным слупку:
web-pass = Поспех
web-fail = Правал
web-mean = Сярэдняе
web-need-number = Увядзіце тут лік.
web-need-integer = Увядзіце тут цэлы лік.
web-need-whole = Увядзіце цэлы лік у гэтым дыяпазоне:
web-table = Усе вынікі
web-table-cut = Паказаны толькі прамежак найбольш імаверных вынікаў.

web-dice-count = Колькасць кубікаў
web-sides = Грані
web-seed = Зерне
web-new-seed = Новае зерне
web-seed-note = Тое самае зерне заўсёды дае тыя самыя значэнні, таму кожны можа іх прадказаць ці паўтарыць. Не кідайце паводле зерня ў сапраўднай гульні.

web-add-roll = Дадаць кідок
web-remove-roll = Прыбраць гэты кідок
web-preset = Перавага супраць бонуса
web-curves = Шанец прайсці кожную СК
web-by-dc = Найлепшы кідок для кожнай СК
web-dc = СК
web-winner = Найлепшы
web-tie = Нічыя
web-bonus-table = Чаго вартая перавага
web-bonus-note = Гэта разлік без мадыфікатара. Калі ён ёсць, спачатку адніміце яго ад СК.
web-plain-d20 = Звычайны d20
web-flat-bonus = Раўнацэнны бонус

admin-title = Статыстыка кідкоў
admin-token = Токен адміністратара
admin-sign-in = Увайсці
admin-sign-out = Выйсці
admin-wrong-token = Гэта не токен адміністратара.
admin-slow-down = Зашмат няправільных токенаў. Крыху пачакайце і паспрабуйце зноў.
admin-unavailable = База даных недаступная. Бот адказвае і далей, а лічыльнікі захаваюцца, калі яна запрацуе.
admin-stalled = База даных не адказала своечасова. Паспрабуйце зноў або выберыце менш дзён.
admin-not-saving = Лічыльнікі не захоўваюцца: запіс у базу даных не ўдаецца. Яны чакаюць у памяці, а прычына запісана ў журнале.
admin-off = Нічога не запісваецца, бо DATABASE_URL мае значэнне off.
admin-bad-filter = Колькасць дзён мусіць быць цэлым лікам, ад 1.
admin-empty = За гэты перыяд запытаў няма.
admin-empty-hint = Дашліце боту /roll у Telegram ці Discord, і праз некалькі секунд запыт з’явіцца тут. Кідкі ў тэрмінале і пясочніцы не ўлічваюцца.
admin-days = Дні
admin-platform = Платформа
admin-all-platforms = Усе
admin-apply = Паказаць
admin-download = Спампаваць CSV
admin-requests = Запыты
admin-terms = Групы кубікаў
admin-users = Карыстальнікі
admin-by-day = Па днях
admin-utc = Дні лічацца паводле UTC.
admin-cut = Паказаны толькі першыя радкі: { $limit }. У CSV ёсць усе.
admin-notation = Віды кідкоў
admin-commands = Каманды
admin-platforms = Платформы
admin-surfaces = Тыпы чатаў
admin-modifiers = Мадыфікатары
admin-dice = Памеры кубікаў
admin-errors = Памылкі
admin-refusals = Адмовы
admin-hints = Падказкі
admin-games = Гульні
admin-systems = Гульнявыя сістэмы (толькі здагадкі)

outcome-critical-failure = Крытычны правал
outcome-critical-hit = Крытычнае пападанне
outcome-critical-success = Крытычны поспех
outcome-failure = Правал
outcome-hit = Пападанне
outcome-lose = Паражэнне
outcome-miss = Промах
outcome-success = Поспех
outcome-tie = Нічыя
outcome-win = Перамога

web-result-words =
    success: посп.
    successes: посп.
    failure: прав.
    failures: прав.
    natural: нат.
    damage: адз. шкоды
    untagged: без пазнакі
    by: з розніцай
    against: супраць
    Target: Цэль
    takes: атрымлівае
    Total damage: Агульная шкода
    Sum: Сума
