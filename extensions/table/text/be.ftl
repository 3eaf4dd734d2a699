### Model-written translation of en.ftl in this folder.

command-blind = Кінуць так, каб бачыў толькі вядучы
    .dice = Кідок, напрыклад d20+7 "Уважлівасць"
    .gm = Вядучы: толькі ён зможа падгледзець і раскрыць кідок
command-gmroll = Падказка пра /secret і /blind
command-init = Кінуць ініцыятыву і весці парадак хадоў
    .fighters = Напрыклад, Арыя +3, Борын =17, 5x Гоблін +2
command-table = Кінуць па табліцы
    .rows = Напрыклад, 2d6: 2-6 2d4 гоблінаў; 7-11 ваўкі; 12 цмок
command-deck = Цягнуць карты з калоды
    .cards = Пуста для 52 карт, jokers для 54 або свой спіс

button-next = Далей
button-draw = Цягнуць
button-shuffle = Ператасаваць

blind-sealed = 🙈 Кідок усляпую. Падгледзець ці раскрыць яго можа толькі { $gm }.
blind-no-gm = Пазначце вядучага: дашліце гэта ў адказ на яго паведамленне або згадайце яго, напрыклад `/blind d20+7 @name`.
blind-no-gm-field = Пазначце вядучага ў параметры `gm`.

init-title = ⚔️ Парадак хадоў
init-round = Раўнд { $round }
init-over = Бой скончаны.
init-question = Напрыклад, `Goblin 2 -5`, `Aria hp 12`, `Aria: prone`, `remove Borin` або `add Ogre +1`
init-nobody = Пералічыце ўдзельнікаў бою, напрыклад `/init Aria +3, Borin =17, 5x Goblin +2`.
init-unreadable = Не магу прачытаць запіс удзельніка: { $text }. Напішыце імя, а потым `+3` для кідка або `=17` для гатовага выніку.
init-bare-number = Лік у { $text } — гэта мадыфікатар ці вынік? Увядзіце `+3` для кідка або `=17` для гатовага выніку.
init-twice = { $text } ужо ў баі.
init-unknown = У баі няма нікога з такім імем: { $text }. Каб дадаць удзельніка, пачніце з `add`.
init-unclear = Не разумею, што змяніць: { $text }. Пасля імя ўвядзіце `-5`, `hp 12`, `=17` або `: note`.
init-first-turn = Гэта першы ход бою.
init-too-many = Зашмат удзельнікаў бою. Мяжа — { $limit }.
init-long-name = У імені ўдзельніка зашмат сімвалаў. Мяжа — { $limit }.
init-long-note = У нататцы зашмат сімвалаў. Мяжа — { $limit }.

table-row = (радок { $numbers })
table-row-or-less = (радок { $number } або менш)
table-too-few = Напішыце прынамсі два радкі і пачніце кожны з яго лікаў, напрыклад `/table 1-3 goblins; 4-5 wolves; 6 dragon`.
table-too-many = У табліцы зашмат радкоў. Мяжа — { $limit }.
table-bad-row = У гэтым радку няма тэксту, або яго лікі ідуць у адваротным парадку: { $row }
table-overlap = Гэтыя радкі перасякаюцца: { $first } і { $second }
table-gap = Ліку { $number } няма ў ніводным радку. Пропуск ідзе пасля гэтага радка: { $row }
table-uncovered = Лік { $number } можа выпасці, але яго няма ў ніводным радку.
table-out-of-reach = На { $dice } гэты радок ніколі не выпадзе: { $row }
table-title-or-row = Пастаўце двукроп’е пасля назвы. Не разумею, гэта радок ці частка назвы: { $row }
table-no-die = Не разумею, якія кубікі кідаць. Пазначце ў пачатку просты кідок, напрыклад `/table 2d6: 2-6 goblins; 7-12 wolves`.

deck-left = Засталося карт: { $count }
deck-red-joker = Чырвоны джокер
deck-black-joker = Чорны джокер
deck-shuffled = 🔀 Усе карты зноў у калодзе і ператасаваныя.
deck-too-few = Напішыце прынамсі дзве карты праз коску. Проста `/deck` дае 52 карты, а `/deck jokers` — 54.
deck-too-many = У калодзе зашмат карт. Мяжа — { $limit }.
