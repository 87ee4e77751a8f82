# Model-translated. No native speaker has reviewed it.

rail-label = الشاشات
dialog-close = إغلاق
command-done = تم
command-dismiss = تجاهل
command-wake = إلغاء التأجيل
command-reopen = إعادة فتح
command-snooze = تأجيل
command-undo = تراجع
command-search = بحث
command-back = رجوع
command-palette = لوحة الأوامر
command-keys = اختصارات لوحة المفاتيح
command-inbox = الوارد
command-settings = الإعدادات
search-placeholder = بحث
search-clear = مسح البحث
section-needs-you = بانتظارك
section-inbox = الوارد
section-chats = الدردشات
section-snoozed = المؤجَّلة
section-done = المنجَزة
section-results = النتائج
row-time-left = ينتهي بعد { $span }
row-awaits-answer = بانتظار إجابتك
time-now = الآن
time-just-now = قبل لحظات
time-seconds = { $count } ث
time-minutes = { $count } د
time-hours = { $count } س
time-days = { $count ->
        [one] يوم
        [two] يومين
        [few] { $count } أيام
        [many] { $count } يومًا
       *[other] { $count } يوم
    }
time-ago = قبل { $span }
ask-expires = تنتهي المهلة بعد { $span }
ask-placeholder = اكتب إجابتك…
ask-sending = الإرسال بعد { $span }: { $answer }
ask-take-back = سحب الإجابة
ask-send-now = إرسال الآن
empty-title = الوارد فارغ
empty-message = لا شيء بانتظارك. سيخبرك Roost عندما يستجد شيء.
no-match-title = لا توجد نتائج
snooze-title = { $count ->
        [one] تأجيل حتى…
        [two] تأجيل عنصرين حتى…
        [few] تأجيل { $count } عناصر حتى…
        [many] تأجيل { $count } عنصرًا حتى…
       *[other] تأجيل { $count } عنصر حتى…
    }
snooze-later-today = لاحقًا اليوم
snooze-in-three-hours = بعد ثلاث ساعات
snooze-this-evening = هذا المساء
snooze-tomorrow-evening = مساء الغد
snooze-tomorrow = صباح الغد
snooze-next-week = الأسبوع القادم
command-compose = محادثة جديدة
row-working = قيد العمل…
talk-placeholder = اكتب ردًا لوكيلك…
talk-placeholder-queue = اكتب الرسالة التالية…
talk-remove = إزالة
talk-stop = إيقاف
talk-send = إرسال
queue-field-label = رسالة في قائمة الانتظار
queue-waiting = في قائمة الانتظار حتى تنتهي هذه الجولة
queue-halted = لم تُرسَل لأن الجولة لم تكتمل
