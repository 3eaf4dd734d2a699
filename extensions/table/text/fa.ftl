### Model-written translation of en.ftl in this folder.

command-blind = پرتابی که فقط گردانندهٔ بازی می‌بیند
    .dice = پرتاب، مثل ‎d20+7 "ادراک"‎
    .gm = گردانندهٔ بازی، تنها کسی که می‌تواند پرتاب را ببیند و رو کند
command-gmroll = راهنمایی به ‎/secret‎ و ‎/blind‎
command-init = تاس ریختن برای ترتیب نوبت‌ها و پیگیری آن
    .fighters = مثل ‎Aria +3, Borin =17, 5x Goblin +2‎
command-table = تاس ریختن روی جدول
    .rows = مثل ‎2d6: 2-6 2d4 goblins; 7-11 wolves; 12 dragon‎
command-deck = کشیدن کارت از دسته
    .cards = خالی برای ۵۲ کارت، jokers برای ۵۴ کارت، یا فهرست خودتان

button-next = بعدی
button-draw = کارت بکش
button-shuffle = بُر بزن

blind-sealed = 🙈 پرتاب چشم‌بسته. فقط { $gm } می‌تواند آن را ببیند یا رو کند.
blind-no-gm = گردانندهٔ بازی را مشخص کنید: این را در پاسخ به یکی از پیام‌هایش بفرستید یا او را منشن کنید، مثل `/blind d20+7 @name`.
blind-no-gm-field = گردانندهٔ بازی را در گزینهٔ `gm` مشخص کنید.

init-title = ⚔️ ترتیب نوبت‌ها
init-round = دور { $round }
init-over = نبرد تمام شد.
init-question = مثل `Goblin 2 -5`، `Aria hp 12`، `Aria: prone`، `remove Borin` یا `add Ogre +1`
init-nobody = مبارزان را بنویسید، مثل `/init Aria +3, Borin =17, 5x Goblin +2`.
init-unreadable = این مبارز را نمی‌توانم بخوانم: { $text }. نام را بنویسید و سپس `+3` برای تاس ریختن یا `=17` برای نتیجهٔ آماده.
init-bare-number = عددِ { $text } تغییردهنده است یا نتیجه؟ برای تاس ریختن `+3` و برای نتیجهٔ آماده `=17` بنویسید.
init-name-or-roll = عدد در { $text } بخشی از نام است یا پرتاب؟ برای نام شماره‌دار `Goblin 2 +3`، برای پرتاب کامل `Aria 9+2d6` و برای نتیجه `Aria =15` را بنویسید.
init-no-fight = این شبیه تغییری در یک نبرد است: { $text }. زیر ترتیب نوبت‌ها «تغییر بده» را بزنید.
init-twice = مبارز { $text } از قبل در نبرد هست.
init-unknown = کسی با این نام در نبرد نیست: { $text }. برای افزودن مبارز، با `add` شروع کنید.
init-unclear = نمی‌فهمم چه چیزی باید تغییر کند: { $text }. بعد از نام، `-5`، `hp 12`، `=17` یا `: note` بنویسید.
init-first-turn = این اولین نوبت نبرد است.
init-too-many = هر نبرد حداکثر { $limit } مبارز دارد.
init-long-name = نام مبارز حداکثر { $limit } نویسه دارد.
init-long-note = یادداشت حداکثر { $limit } نویسه دارد.
init-long-list = هر پیام حداکثر { $limit } مبارز یا تغییر می‌تواند داشته باشد.
init-long-item = هر مبارز یا تغییر حداکثر { $limit } نویسه می‌تواند داشته باشد.

table-row = (ردیف { $numbers })
table-row-or-less = (ردیف { $number } یا کمتر)
table-question = جدول را بچسبانید یا بنویسید
table-too-few = دست‌کم دو ردیف بنویسید و هر کدام را با عددهایش شروع کنید، مثل `/table 1-3 goblins; 4-5 wolves; 6 dragon`.
table-too-many = هر جدول حداکثر { $limit } ردیف دارد.
table-too-many-words = هر جدول حداکثر { $limit } واژه می‌تواند داشته باشد.
table-bad-row = این ردیف متن ندارد یا ترتیب عددهایش برعکس است: { $row }
table-overlap = این ردیف‌ها هم‌پوشانی دارند: { $first } و { $second }
table-gap = عدد { $number } در هیچ ردیفی نیست. جای خالی بعد از این ردیف است: { $row }
table-uncovered = عدد { $number } ممکن است بیاید، اما در هیچ ردیفی نیست.
table-out-of-reach = با { $dice } این ردیف هیچ‌وقت نمی‌آید: { $row }
table-title-or-row = بعد از عنوان دونقطه بگذارید. نمی‌دانم این یک ردیف است یا بخشی از عنوان: { $row }
table-title-or-item = نمی‌دانم خط اول عنوان است یا یک ردیف: { $row }. بعد از عنوان دونقطه یا پیش از هر ردیف خط تیره بگذارید.
table-unclear = نمی‌دانم ردیف‌ها نزدیک این ردیف کجا از هم جدا می‌شوند: { $row }. تاس را در ابتدا و هر ردیف را در یک خط جدا بنویسید.
table-many-columns = چند ستون بازهٔ عدد دارند. فقط ستونی را نگه دارید که باید روی آن تاس ریخت.
table-cut = به نظر می‌رسد جدول در این ردیف بریده شده است: { $row }. هر پیام حدود ۴۰۰۰ نویسه جا دارد، پس ردیف‌ها را کوتاه کنید. اگر کامل است، تاس آن را در ابتدا بنویسید.
table-no-die = نمی‌دانم چه تاسی بریزم. در ابتدا تاسی ساده بنویسید، مثل `/table 2d6: 2-6 goblins; 7-12 wolves`.

deck-left = کارت‌های باقی‌مانده: { $count }
deck-red-joker = جوکر قرمز
deck-black-joker = جوکر سیاه
deck-shuffled = 🔀 همهٔ کارت‌ها به دسته برگشتند و بُر خوردند.
deck-too-few = دست‌کم دو کارت بنویسید و با ویرگول جدا کنید. دستور `/deck` به‌تنهایی ۵۲ کارت دارد و `/deck jokers` دارای ۵۴ کارت است.
deck-too-many = هر دسته حداکثر { $limit } کارت دارد.

words-add = افزودن, اضافه
words-hit-points = جان, سلامتی
words-initiative = ابتکار, نوبت
words-set = تنظیم
words-takes = می‌خورد, می‌گیرد, می‌بیند
words-damage = آسیب, صدمه
words-heal = درمان, شفا
words-with = با
words-jokers = جوکر, جوکرها
words-to = تا, یا
words-or-less = یا کمتر, یا پایین‌تر, و کمتر, به پایین
words-or-more = یا بیشتر, یا بالاتر, و بیشتر, به بالا
