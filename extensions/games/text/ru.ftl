### Model-written translation of en.ftl in this folder.

game-alien = N — число базовых кубиков, а `s2` добавляет два кубика стресса. «{ term-push }» перебрасывает всё, кроме шестёрок, и добавляет кубик стресса.
game-coc = S — навык. `b1` и `b2` добавляют бонусные кубики, `p1` и `p2` — штрафные. После обычного провала можно сделать повторную проверку.
game-cod = N — пул кубиков, а 0 — кубик шанса. Десятки бросаются снова, а с `9again` или `8again` — и грани ниже.
game-cortex = Перечислите все кубики пула. Два лучших складываются, и сумма должна превысить `dc`.
game-cpr = M — характеристика плюс навык. Итог должен превысить `dc`.
game-cypher = Укажите уровень задачи. Целевое число втрое больше.
game-death = Спасбросок от смерти. «Бросить ещё» ведёт счёт до трёх успехов или трёх провалов.
game-dg = S — навык, до 99. Дубль даёт критический результат.
game-dheart = M — модификатор характеристики. `adv` прибавляет d6, а `dis` вычитает d6.
game-dragonbane = S — навык. `boon` берёт меньший из двух d20, а `bane` — больший. Обычный провал можно перебросить.
game-dsa = Укажите три характеристики, затем очки навыка. M меняет каждую характеристику. Итог — уровень качества.
game-exalted = N — пул кубиков. Десятка считается дважды.
game-fallout = S — целевое число. Кубик со значением не выше `focus` считается дважды, а `dice` задаёт число кубиков.
game-fate = M — навык, а `dc` — противодействие.
game-fitd = N — пул кубиков. При 0 считается меньший из двух кубиков.
game-gen = Введите по букве на каждый кубик, по его цвету: `b` — бонус, `g` — способность, `y` — мастерство, `k` — штраф, `p` — сложность, `r` — вызов. На кубиках S — успех, F — провал, A — преимущество, T — угроза.
game-gurps = S — эффективное умение.
game-iron = M — характеристика плюс все прибавки.
game-lancer = M — постоянный бонус. `boon 2` прибавляет больший из двух d6, а `bane 2` вычитает его.
game-mosh = S — характеристика или спасбросок. `adv` берёт лучший из двух бросков, а `dis` — худший.
game-ordem = N — характеристика, M — бонус. При 0 считается меньший из двух кубиков.
game-ore = N — пул кубиков, до 10. Наборы показаны как ширина × высота.
game-pbta = M — характеристика. `adv` оставляет два лучших кубика из трёх, а `dis` — два худших.
game-sr = N — пул кубиков, а `dc` — порог.
game-steel = M — характеристика. Один `edge` или `bane` меняет итог на 2, а два сдвигают результат на ступень.
game-sw = Укажите число граней кубика параметра. Дикий кубик бросается вместе с ним.
game-tor = N — число кубиков успеха. `favoured` и `ill` бросают два кубика подвига, `weary` не считает грани от 1 до 3, а `dc` — целевое число.
game-traveller = M — модификатор броска. `boon` оставляет два лучших кубика из трёх, а `bane` — два худших.
game-vtm = N — весь пул, а `h2` делает два кубика из него кубиками Голода. «{ term-willpower }» перебрасывает до трёх неудачных кубиков.
game-wfrp = S — навык, M — сложность. Итог — уровень успеха.
game-wh = N — число атак. Затем укажите, сколько нужно выбросить на попадание, ранение и спасбросок.
game-wng = N — пул вместе с кубиком Гнева.
game-wod = N — пул кубиков, а `diff` — сложность. Каждая единица отменяет один успех.
game-yz = Укажите базовые кубики, затем кубики навыка и снаряжения, если они есть. «{ term-push }» перебрасывает всё, кроме шестёрок, а также единиц на базовых кубиках и кубиках снаряжения.

outcome-advantage = Преимущество
outcome-bestial-failure = Звериный провал
outcome-botch = Полный провал
outcome-complication = Осложнение
outcome-critical = Крит
outcome-critical-glitch = Критический глюк
outcome-demon = Демон
outcome-despair = Отчаяние
outcome-double = Дубль
outcome-dragon = Дракон
outcome-dramatic-failure = Драматический провал
outcome-exceptional-failure = Исключительный провал
outcome-exceptional-success = Исключительный успех
outcome-extraordinary-success = Выдающийся успех
outcome-extreme-success = Чрезвычайный успех
outcome-eye = Око
outcome-fear = Страх
outcome-fumble = Крах
outcome-gandalf = Гэндальф
outcome-glitch = Глюк
outcome-glory = Слава
outcome-great-success = Большой успех
outcome-hard-success = Трудный успех
outcome-hitch = Заминка
outcome-hope = Надежда
outcome-hunger-one = Единица на кубике Голода
outcome-intrusion = Вмешательство
outcome-major-effect = Большой эффект
outcome-match = Совпадение
outcome-messy-critical = Кровавый триумф
outcome-minor-effect = Малый эффект
outcome-panic = Паника
outcome-partial-success = Частичный успех
outcome-raise = Подъём
outcome-revived = Снова в сознании
outcome-strong-hit = Сильное попадание
outcome-success-with-style = Стильный успех
outcome-threat = Угроза
outcome-tier-1 = Ступень 1
outcome-tier-2 = Ступень 2
outcome-tier-3 = Ступень 3
outcome-total-failure = Полный провал
outcome-triumph = Триумф
outcome-two-failures = Два провала
outcome-weak-hit = Слабое попадание

term-ability = Способность
term-action = Действие
term-average = Средний
term-base = Базовые
term-boost = Бонус
term-catastrophic = Катастрофический
term-challenge = Вызов
term-difficulty = Сложность
term-epic = Эпический
term-fair = Неплохой
term-fantastic = Фантастический
term-fear = Страх
term-feat = Подвиг
term-gear = Снаряжение
term-good = Хороший
term-great = Отличный
term-hit = Попадание
term-hope = Надежда
term-horrifying = Кошмарный
term-hunger = Голод
term-legendary = Легендарный
term-mediocre = Посредственный
term-poor = Плохой
term-proficiency = Мастерство
term-rune = Руна
term-save = Спасбросок
term-setback = Штраф
term-skill = Навык
term-stress = Стресс
term-superb = Великолепный
term-terrible = Ужасный
term-trait = Параметр
term-wild = Дикий
term-wound = Ранение
term-wrath = Гнев
term-despair = { outcome-despair }
term-eye = { outcome-eye }
term-triumph = { outcome-triumph }

term-push = Перебросить
term-pushed = Переброс
term-willpower = Воля
term-roll-again = Бросить ещё
term-next-save = Следующий спасбросок
term-stable = стабилизация
term-dead = смерть
note-effect = эффект { $effect }
note-effect-die = эффект { $die }
note-margin = разница { $margin }
note-points-left = осталось очков: { $count }
note-tally = успехи { $successes }, провалы { $failures }
note-ones = единиц на базовых: { $base }, единиц на снаряжении: { $gear }
note-raises = { $count ->
        [one] { $count } подъём
        [few] { $count } подъёма
       *[many] { $count } подъёмов
    }
note-hits = { $hits ->
        [one] { $hits } попадание
        [few] { $hits } попадания
       *[many] { $hits } попаданий
    }
note-wounds = { note-hits }, { $wounds ->
        [one] { $wounds } ранение
        [few] { $wounds } ранения
       *[many] { $wounds } ранений
    }
