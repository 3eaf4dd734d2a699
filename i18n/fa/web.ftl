### Model-written translation of the file of the same name in en/.

web-tagline = هر تاسی را بریزید. احتمال دقیقش را بدانید.
web-skip = رفتن به محتوا
web-views = بخش‌ها
web-language = زبان
web-theme = تغییر حالت روشن و تیره
web-share = کپی لینک
web-copied = لینک کپی شد
web-footer = بدون کوکی و ردیابی. هیچ‌یک از کارهای شما در اینجا ثبت نمی‌شود.
web-no-script = میز تمرین به جاوااسکریپت نیاز دارد. راهنما بدون آن هم کار می‌کند.
web-working = در حال محاسبه…
web-timed-out = سرور به‌موقع پاسخ نداد. دوباره امتحان کنید.
web-not-found = در این نشانی صفحه‌ای نیست.
web-to-playground = رفتن به میز تمرین
web-offline = ارتباط با سرور برقرار نشد. دوباره امتحان کنید.

web-roll = پرتاب
web-odds = احتمال
web-games = بازی‌ها
web-simulator = شبیه‌ساز
web-compare = مقایسه
web-reference = راهنما

web-reference-note = این راهنما به انگلیسی است. روی هر مثال بزنید تا تاسش ریخته شود.
web-contents = فهرست مطالب
web-search-games = جست‌وجوی بازی
web-no-game = این عبارت در نام هیچ بازی‌ای نیست.
web-all-games = همهٔ بازی‌ها
web-see-recipes = بازی‌های ‎D&D‎ و Pathfinder در میان پرتاب‌های آماده‌اند
web-second-rolls = پرتاب‌های دوم، مثل Push، در چت با دکمه انجام می‌شوند. اینجا هر پرتاب مستقل است.

web-notation = فرمول تاس
web-reads-as = برداشت ربات
web-roll-button = تاس بریز
web-recipes = پرتاب‌های آماده
web-roll-empty = تاس‌هایتان اینجا می‌افتند.
web-see-odds = دیدن احتمال‌های این پرتاب

web-die-dropped = حذف‌شده
web-die-rerolled = دوباره ریخته‌شده
web-die-exploded = منفجرشده
web-die-success = موفقیت
web-die-failure = شکست
web-die-high = بیشترین عدد تاس
web-die-low = کمترین عدد تاس

web-target = هدف (درجهٔ سختی)
web-rolled = نتیجه
web-distribution = احتمال هر مجموع
web-outcomes = احتمال هر پیامد
web-grouped = تعداد مجموع‌ها در هر ستون:
web-pass = موفقیت
web-fail = شکست
web-mean = میانگین
web-need-number = اینجا یک عدد بنویسید.
web-need-integer = اینجا یک عدد صحیح بنویسید.
web-need-whole = عددی صحیح در این بازه بنویسید:
web-table = همهٔ مجموع‌ها
web-table-cut = فقط محتمل‌ترین بازهٔ مجموع‌ها آمده است.

web-dice-count = تعداد تاس
web-sides = تعداد وجه
web-seed = بذر
web-new-seed = بذر تازه
web-seed-note = بذر یکسان همیشه همان تاس‌ها را می‌دهد، پس هر کسی می‌تواند آن‌ها را پیش‌بینی یا تکرار کند. سر میز بازی با بذر تاس نریزید.

web-add-roll = افزودن پرتاب
web-remove-roll = حذف این پرتاب
web-preset = برتری در برابر پاداش
web-curves = احتمال رسیدن به هر درجهٔ سختی
web-by-dc = برنده در هر درجهٔ سختی
web-dc = سختی
web-winner = بهترین
web-tie = مساوی
web-bonus-table = برتری چقدر می‌ارزد
web-bonus-note = این محاسبه بدون تغییردهنده است. اگر تغییردهنده دارید، اول آن را از درجهٔ سختی کم کنید.
web-plain-d20 = تاس ‎d20‎ ساده
web-flat-bonus = پاداش ثابت هم‌ارز

admin-title = آمار فرمول‌های تاس
admin-token = توکن مدیر
admin-sign-in = ورود
admin-sign-out = خروج
admin-wrong-token = این توکن مدیر نیست.
admin-slow-down = دفعات زیادی توکن نادرست وارد شده است. کمی صبر کنید و دوباره امتحان کنید.
admin-unavailable = پایگاه داده در دسترس نیست. ربات همچنان پاسخ می‌دهد و آمارش پس از وصل شدن پایگاه داده ذخیره می‌شود.
admin-stalled = پایگاه داده به‌موقع پاسخ نداد. دوباره امتحان کنید یا روزهای کمتری انتخاب کنید.
admin-not-saving = آمار ذخیره نمی‌شود، چون نوشتن در پایگاه داده خطا می‌دهد. آمار در حافظه می‌ماند و علت در لاگ آمده است.
admin-off = چیزی ثبت نمی‌شود، چون DATABASE_URL روی off تنظیم شده است.
admin-bad-filter = تعداد روزها باید عددی صحیح باشد، ۱ یا بیشتر.
admin-empty = در این بازه درخواستی نیست.
admin-empty-hint = در تلگرام یا دیسکورد ‎/roll‎ را برای ربات بفرستید تا چند ثانیه بعد اینجا دیده شود. پرتاب‌های ترمینال و میز تمرین شمرده نمی‌شوند.
admin-days = تعداد روز
admin-platform = پلتفرم
admin-all-platforms = همه
admin-apply = نمایش
admin-download = دانلود CSV
admin-requests = درخواست‌ها
admin-terms = عبارت‌های تاس
admin-users = کاربران
admin-by-day = به تفکیک روز
admin-utc = روزها به وقت UTC است.
admin-cut = فقط { $limit } مورد اول نشان داده می‌شود. همهٔ موارد در CSV هست.
admin-notation = الگوهای تاس
admin-commands = دستورها
admin-platforms = پلتفرم‌ها
admin-surfaces = انواع گفت‌وگو
admin-modifiers = تغییردهنده‌ها
admin-dice = اندازهٔ تاس‌ها
admin-errors = خطاها
admin-refusals = درخواست‌های ردشده
admin-hints = نکته‌ها
admin-games = بازی‌ها
admin-systems = سیستم‌های بازی (فقط حدس)

outcome-critical-failure = شکست بحرانی
outcome-critical-hit = ضربهٔ بحرانی
outcome-critical-success = موفقیت بحرانی
outcome-failure = شکست
outcome-hit = اصابت
outcome-lose = باخت
outcome-miss = خطا
outcome-success = موفقیت
outcome-tie = مساوی
outcome-win = برد

web-result-words =
    success: موفقیت
    successes: موفقیت
    failure: شکست
    failures: شکست
    natural: عدد طبیعی
    damage: آسیب
    untagged: بدون برچسب
    by: با اختلاف
    against: در برابر
    Target: هدف
    takes: آسیب دریافتی
    Total damage: مجموع آسیب
    Sum: مجموع
