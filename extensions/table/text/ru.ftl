### Model-written translation of en.ftl in this folder.

command-blind = Бросить так, чтобы видел только ведущий
    .dice = Бросок, например d20+7 "Внимательность"
    .gm = Ведущий: только он сможет подсмотреть и раскрыть бросок
command-gmroll = Подсказка о /secret и /blind
command-init = Бросить инициативу и вести порядок ходов
    .fighters = Например, Ария +3, Борин =17, 5x Гоблин +2
command-table = Бросить по таблице
    .rows = Например, 2d6: 2-6 2d4 гоблинов; 7-11 волки; 12 дракон
command-deck = Тянуть карты из колоды
    .cards = Пусто для 52 карт, jokers для 54 или свой список

button-next = Дальше
button-draw = Тянуть
button-shuffle = Перетасовать

blind-sealed = 🙈 Бросок вслепую. Подсмотреть или раскрыть его может только { $gm }.
blind-no-gm = Укажите ведущего: отправьте это в ответ на его сообщение или упомяните его, например `/blind d20+7 @name`.
blind-no-gm-field = Укажите ведущего в параметре `gm`.

init-title = ⚔️ Порядок ходов
init-round = Раунд { $round }
init-over = Бой окончен.
init-question = Например, `Goblin 2 -5`, `Aria hp 12`, `Aria: prone`, `remove Borin` или `add Ogre +1`
init-nobody = Перечислите участников боя, например `/init Aria +3, Borin =17, 5x Goblin +2`.
init-unreadable = Не могу разобрать запись участника: { $text }. Укажите имя, а затем `+3` для броска или `=17` для готового результата.
init-bare-number = Число в { $text } — это модификатор или результат? Введите `+3` для броска или `=17` для готового результата.
init-twice = { $text } уже в бою.
init-unknown = В бою нет никого с таким именем: { $text }. Чтобы добавить участника, начните с `add`.
init-unclear = Не понимаю, что изменить: { $text }. После имени введите `-5`, `hp 12`, `=17` или `: note`.
init-first-turn = Это первый ход боя.
init-too-many = Слишком много участников боя. Предел — { $limit }.
init-long-name = В имени участника слишком много символов. Предел — { $limit }.
init-long-note = В заметке слишком много символов. Предел — { $limit }.

table-row = (строка { $numbers })
table-row-or-less = (строка { $number } или меньше)
table-too-few = Укажите хотя бы две строки и начните каждую с её чисел, например `/table 1-3 goblins; 4-5 wolves; 6 dragon`.
table-too-many = В таблице слишком много строк. Предел — { $limit }.
table-bad-row = В этой строке нет текста, или её числа идут в обратном порядке: { $row }
table-overlap = Эти строки пересекаются: { $first } и { $second }
table-gap = Числа { $number } нет ни в одной строке. Пропуск идёт после этой строки: { $row }
table-uncovered = Число { $number } может выпасть, но его нет ни в одной строке.
table-out-of-reach = На { $dice } эта строка никогда не выпадет: { $row }
table-title-or-row = Поставьте двоеточие после названия. Не понимаю, это строка или часть названия: { $row }
table-no-die = Не понимаю, какие кубики бросать. Укажите в начале простой бросок, например `/table 2d6: 2-6 goblins; 7-12 wolves`.

deck-left = Осталось карт: { $count }
deck-red-joker = Красный джокер
deck-black-joker = Чёрный джокер
deck-shuffled = 🔀 Все карты снова в колоде и перетасованы.
deck-too-few = Укажите хотя бы две карты через запятую. Просто `/deck` даёт 52 карты, а `/deck jokers` — 54.
deck-too-many = В колоде слишком много карт. Предел — { $limit }.
