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
web-offline = Няма сувязі з серверам. Паспрабуйце яшчэ раз.

web-roll = Кідок
web-odds = Шанцы
web-simulator = Сімулятар
web-compare = Параўнанне
web-reference = Даведнік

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
web-plain-d20 = Звычайны d20
web-flat-bonus = Раўнацэнны бонус

admin-title = Статыстыка кідкоў
admin-token = Токен адміністратара
admin-sign-in = Увайсці
admin-sign-out = Выйсці
admin-wrong-token = Гэта не токен адміністратара.
admin-slow-down = Зашмат няправільных токенаў. Крыху пачакайце і паспрабуйце зноў.
admin-unavailable = База даных недаступная. Бот адказвае і далей, а лічыльнікі захаваюцца, калі яна запрацуе.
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
admin-users = Карыстальнікі
admin-by-day = Па днях
admin-notation = Віды кідкоў
admin-commands = Каманды
admin-platforms = Платформы
admin-surfaces = Тыпы чатаў
admin-modifiers = Мадыфікатары
admin-dice = Памеры кубікаў
admin-errors = Памылкі
admin-systems = Гульнявыя сістэмы (толькі здагадкі)
