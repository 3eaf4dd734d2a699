### Model-written translation of en.ftl in this folder.

game-alien = مقدار N تعداد تاس‌های پایه است و `s2` دو تاس استرس اضافه می‌کند. دکمهٔ Push همه را جز ۶ها دوباره می‌ریزد، با یک تاس استرس بیشتر.
game-coc = مقدار S مهارت است. با `b1` و `b2` تاس پاداش اضافه می‌شود و با `p1` و `p2` تاس جریمه. پس از شکست معمولی می‌شود با دکمهٔ Push دوباره تلاش کرد.
game-cod = مقدار N تعداد تاس‌هاست و ۰ یعنی تاس شانس. ۱۰ها دوباره ریخته می‌شوند، و با `9again` یا `8again` عددهای پایین‌تر هم.
game-cortex = تک‌تک تاس‌های دسته را بنویسید. دو تاس بهتر جمع می‌شوند و مجموع باید از `dc` بیشتر شود.
game-cpr = مقدار M جمع ویژگی و مهارت است. مجموع باید از `dc` بیشتر شود.
game-cypher = سطح کار را بنویسید. عدد هدف سه برابر آن است.
game-death = پرتاب نجات از مرگ. دکمهٔ «دوباره بریز» حساب را تا سه موفقیت یا سه شکست نگه می‌دارد.
game-dg = مقدار S مهارت است، تا ۹۹. جفت آوردن بحرانی است.
game-dheart = مقدار M تغییردهندهٔ ویژگی است. با `adv` یک ‎d6‎ اضافه و با `dis` یک ‎d6‎ کم می‌شود.
game-dragonbane = مقدار S مهارت است. از دو ‎d20‎، با `boon` کمتری حساب می‌شود و با `bane` بیشتری. پس از شکست معمولی می‌شود با دکمهٔ Push دوباره تلاش کرد.
game-dsa = سه ویژگی و سپس امتیاز مهارت را بنویسید. مقدار M هر سه ویژگی را تغییر می‌دهد. نتیجه سطح کیفیت است.
game-exalted = مقدار N تعداد تاس‌هاست. هر ۱۰ دو بار شمرده می‌شود.
game-fallout = مقدار S عدد هدف است. تاسی که از `focus` بیشتر نباشد دو بار شمرده می‌شود، و `dice` تعداد تاس‌ها را تعیین می‌کند.
game-fate = مقدار M مهارت است و `dc` مقاومتِ طرف مقابل.
game-fitd = مقدار N تعداد تاس‌هاست. با ۰، دو تاس ریخته می‌شود و عدد کمتر حساب می‌شود.
game-gen = برای هر تاس، حرفِ رنگش را بنویسید: `b` تقویت، `g` توانایی، `y` تبحر، `k` مانع، `p` سختی، `r` چالش.
game-gurps = مقدار S مهارت مؤثر است.
game-iron = مقدار M جمع ویژگی و همهٔ پاداش‌هاست.
game-lancer = مقدار M پاداش ثابت است. با `boon 2` عدد بزرگ‌ترِ دو ‎d6‎ اضافه و با `bane 2` کم می‌شود.
game-mosh = مقدار S ویژگی یا عدد نجات است. از دو پرتاب، با `adv` بهتری حساب می‌شود و با `dis` بدتری.
game-ordem = مقدار N ویژگی است و M پاداش. با ۰، دو تاس ریخته می‌شود و عدد کمتر حساب می‌شود.
game-ore = مقدار N تعداد تاس‌هاست، تا ۱۰. مجموعه‌ها به‌صورت پهنا × ارتفاع نشان داده می‌شوند.
game-pbta = مقدار M ویژگی است. از سه تاس، `adv` دو تاس بهتر را نگه می‌دارد و `dis` دو تاس بدتر را.
game-sr = مقدار N تعداد تاس‌هاست و `dc` آستانه.
game-steel = مقدار M ویژگی است. یک `edge` یا `bane` مجموع را ۲ واحد تغییر می‌دهد و دو تا از آن‌ها نتیجه را یک رده جابه‌جا می‌کند.
game-sw = تعداد وجه‌های تاس ویژگی را بنویسید. تاس وحشی همراه آن ریخته می‌شود.
game-tor = مقدار N تعداد تاس‌های موفقیت است. با `favoured` و `ill` دو تاس دلاوری ریخته می‌شود، `weary` عددهای ۱ تا ۳ را نادیده می‌گیرد و `dc` عدد هدف است.
game-traveller = مقدار M تغییردهندهٔ تاس است. از سه تاس، `boon` دو تاس بهتر را نگه می‌دارد و `bane` دو تاس بدتر را.
game-vtm = مقدار N تعداد کل تاس‌هاست و `h2` دو تا از آن‌ها را تاس گرسنگی می‌کند. دکمهٔ Willpower (اراده) تا سه تاس ناموفق را دوباره می‌ریزد.
game-wfrp = مقدار S مهارت است و M سختی. نتیجه سطح موفقیت است.
game-wh = مقدار N تعداد حمله‌هاست. سپس عدد لازم برای اصابت، زخم و نجات را بنویسید.
game-wng = مقدار N تعداد تاس‌هاست، با احتساب تاس خشم.
game-wod = مقدار N تعداد تاس‌هاست و `diff` سختی. هر ۱ یک موفقیت را خنثی می‌کند.
game-yz = تعداد تاس‌های پایه و سپس، اگر دارید، تاس‌های مهارت و تجهیزات را بنویسید. دکمهٔ Push همه را دوباره می‌ریزد، جز ۶ها و نیز ۱های تاس‌های پایه و تجهیزات.

outcome-advantage = برتری
outcome-bestial-failure = شکست ددمنشانه
outcome-botch = خرابکاری
outcome-complication = دردسر
outcome-critical = بحرانی
outcome-critical-glitch = اختلال بحرانی
outcome-demon = اهریمن
outcome-despair = ناامیدی
outcome-double = جفت
outcome-dragon = اژدها
outcome-dramatic-failure = شکست فاجعه‌بار
outcome-exceptional-failure = شکست استثنایی
outcome-exceptional-success = موفقیت استثنایی
outcome-extraordinary-success = موفقیت خارق‌العاده
outcome-extreme-success = موفقیت بسیار دشوار
outcome-eye = چشم
outcome-fear = ترس
outcome-fumble = افتضاح
outcome-gandalf = گندالف
outcome-glitch = اختلال
outcome-glory = افتخار
outcome-great-success = موفقیت بزرگ
outcome-hard-success = موفقیت دشوار
outcome-hitch = گیر
outcome-hope = امید
outcome-hunger-one = یک روی تاس گرسنگی
outcome-intrusion = مداخله
outcome-major-effect = اثر بزرگ
outcome-match = تطابق
outcome-messy-critical = موفقیت بحرانی خونین
outcome-minor-effect = اثر کوچک
outcome-panic = وحشت
outcome-partial-success = موفقیت نسبی
outcome-raise = موفقیت برتر
outcome-revived = به هوش آمد
outcome-strong-hit = اصابت قوی
outcome-success-with-style = موفقیت چشمگیر
outcome-threat = تهدید
outcome-tier-1 = ردهٔ ۱
outcome-tier-2 = ردهٔ ۲
outcome-tier-3 = ردهٔ ۳
outcome-total-failure = شکست کامل
outcome-triumph = پیروزی بزرگ
outcome-two-failures = دو شکست
outcome-weak-hit = اصابت ضعیف

game-result-words =
    Ability: توانایی
    Action: کنش
    Base: پایه
    Boost: تقویت
    Challenge: چالش
    Difficulty: سختی
    Feat: دلاوری
    Gear: تجهیزات
    Hunger: گرسنگی
    Proficiency: تبحر
    Rune: رون
    Save: نجات
    Setback: مانع
    Skill: مهارت
    Stress: استرس
    Trait: ویژگی
    Wild: وحشی
    Wound: زخم
    Wrath: خشم
    Horrifying: هولناک
    Catastrophic: فاجعه‌بار
    Terrible: خیلی بد
    Poor: ضعیف
    Mediocre: معمولی
    Average: متوسط
    Fair: نسبتاً خوب
    Good: خوب
    Great: عالی
    Superb: ممتاز
    Fantastic: شگفت‌انگیز
    Epic: حماسی
    Legendary: افسانه‌ای
    base 1s: یک‌های پایه
    gear 1s: یک‌های تجهیزات
    effect: اثر
    hit: اصابت
    wounded: زخم
    margin: اختلاف
    points left: امتیاز باقی‌مانده
    raise: موفقیت برتر
    raises: موفقیت برتر
