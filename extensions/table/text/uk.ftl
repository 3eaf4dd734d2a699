### Model-written translation of en.ftl in this folder.

command-blind = Кинути так, щоб бачив лише ведучий
    .dice = Кидок, наприклад d20+7 "Уважність"
    .gm = Ведучий: лише він зможе підглянути й розкрити кидок
command-gmroll = Підказка про /secret і /blind
command-init = Кинути ініціативу й вести порядок ходів
    .fighters = Наприклад, Арія +3, Борін =17, 5x Гоблін +2
command-table = Кинути за таблицею
    .rows = Наприклад, 2d6: 2-6 2d4 гоблінів; 7-11 вовки; 12 дракон
command-deck = Тягнути карти з колоди
    .cards = Порожньо для 52 карт, jokers для 54 або власний список

button-next = Далі
button-draw = Тягнути
button-shuffle = Перетасувати

blind-sealed = 🙈 Кидок наосліп. Підглянути чи розкрити його може лише { $gm }.
blind-no-gm = Вкажіть ведучого: надішліть це у відповідь на його повідомлення або згадайте його, наприклад `/blind d20+7 @name`.
blind-no-gm-field = Вкажіть ведучого в параметрі `gm`.

init-title = ⚔️ Порядок ходів
init-round = Раунд { $round }
init-over = Бій завершено.
init-question = Наприклад, `Goblin 2 -5`, `Aria hp 12`, `Aria: prone`, `remove Borin` або `add Ogre +1`
init-nobody = Перелічіть учасників бою, наприклад `/init Aria +3, Borin =17, 5x Goblin +2`.
init-unreadable = Не можу прочитати запис учасника: { $text }. Вкажіть ім’я, а потім `+3` для кидка або `=17` для готового результату.
init-bare-number = Число в { $text } — це модифікатор чи результат? Введіть `+3` для кидка або `=17` для готового результату.
init-twice = { $text } уже в бою.
init-unknown = У бою немає нікого з таким ім’ям: { $text }. Щоб додати учасника, почніть з `add`.
init-unclear = Не розумію, що змінити: { $text }. Після імені введіть `-5`, `hp 12`, `=17` або `: note`.
init-first-turn = Це перший хід бою.
init-too-many = Забагато учасників бою. Межа — { $limit }.
init-long-name = В імені учасника забагато символів. Межа — { $limit }.
init-long-note = У нотатці забагато символів. Межа — { $limit }.

table-row = (рядок { $numbers })
table-row-or-less = (рядок { $number } або менше)
table-too-few = Вкажіть принаймні два рядки й почніть кожен із його чисел, наприклад `/table 1-3 goblins; 4-5 wolves; 6 dragon`.
table-too-many = У таблиці забагато рядків. Межа — { $limit }.
table-bad-row = У цьому рядку немає тексту, або його числа йдуть у зворотному порядку: { $row }
table-overlap = Ці рядки перетинаються: { $first } і { $second }
table-gap = Числа { $number } немає в жодному рядку. Пропуск іде після цього рядка: { $row }
table-uncovered = Число { $number } може випасти, але його немає в жодному рядку.
table-out-of-reach = На { $dice } цей рядок ніколи не випаде: { $row }
table-title-or-row = Поставте двокрапку після назви. Не розумію, це рядок чи частина назви: { $row }
table-no-die = Не розумію, які кубики кидати. Вкажіть на початку простий кидок, наприклад `/table 2d6: 2-6 goblins; 7-12 wolves`.

deck-left = Лишилося карт: { $count }
deck-red-joker = Червоний джокер
deck-black-joker = Чорний джокер
deck-shuffled = 🔀 Усі карти повернуто в колоду й перетасовано.
deck-too-few = Вкажіть принаймні дві карти через кому. Просто `/deck` дає 52 карти, а `/deck jokers` — 54.
deck-too-many = У колоді забагато карт. Межа — { $limit }.
