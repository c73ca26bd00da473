"""The words with which the page on Binder keeps a learner's work, and offers it back."""

from snakekit.language import gettext, ngettext
from snakekit.language.choice import current_language

# One of these has each plural form of a language. The page picks the one that is like its number.
SAMPLE_COUNTS = (1, 2, 3, 5, 11, 21, 100, 0)


def offer_words() -> dict[str, object]:
    return {
        "language": current_language(),
        "command": gettext("Work Kept in This Browser…"),
        "keeping": gettext(
            "This browser keeps a copy of your work. On a shared computer, remove it with "
            "File > Work Kept in This Browser."
        ),
        "notKept": gettext(
            "This browser cannot keep your work, and Binder will forget it. "
            "Run progress() and press Download my work."
        ),
        "serverGone": gettext(
            "Binder is not answering. Your work is kept in this browser. "
            "Open your Binder link again to bring it back."
        ),
        "offer": gettext("Bring your work back?"),
        "kept": gettext("Work kept in this browser"),
        "noneKept": gettext("No work is kept in this browser now"),
        "introduction": gettext(
            "Binder starts afresh each time, so this browser keeps a copy of your work. "
            "On a shared computer, a copy may be someone else's."
        ),
        "current": gettext("What you are working on now"),
        "bring": gettext("Bring it back"),
        "notNow": gettext("Not now"),
        "forget": gettext("Forget it"),
        "keep": gettext("Keep it"),
        "sure": gettext("Forget this work?"),
        # Translators: {files} is a list, such as "00-play.ipynb and 4 saved answers".
        "forgetEarlier": gettext("{files}. You cannot get it back."),
        "forgetCurrent": gettext(
            "{files}. You cannot get it back, and this browser will keep no more until you open "
            "your link again."
        ),
        "failed": gettext("Your work did not come back"),
        "tryAgain": gettext(
            "It is still kept. To try again, choose File > Work Kept in This Browser."
        ),
        "moreFiles": {
            count: ngettext("{count} more file", "{count} more files", count)
            for count in SAMPLE_COUNTS
        },
        "answers": {
            count: ngettext("{count} saved answer", "{count} saved answers", count)
            for count in SAMPLE_COUNTS
        },
    }
