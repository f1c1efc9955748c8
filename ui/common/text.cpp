#include "ui/common/text.h"

#include "core/base/count.h"
#include "core/base/error.h"
#include "core/explain/verify/probability.h"
#include "core/network/classifier.h"

#include <QCoreApplication>
#include <QLocale>

#include <algorithm>
#include <cmath>

namespace oddscope::ui {
namespace {

class Text {
    Q_DECLARE_TR_FUNCTIONS(oddscope::ui::Text)
};

QString placed(const Place& place, const QString& cause) {
    return place.file.empty() && place.line == 0 ? cause : Text::tr("%1: %2").arg(toQt(place.text()), cause);
}

QString superscript(qsizetype number) {
    static const QString digits = QStringLiteral(u"⁰¹²³⁴⁵⁶⁷⁸⁹");
    QString text = QString::number(number);
    for (QChar& digit : text) {
        digit = digits[digit.digitValue()];
    }
    return text;
}

/// `value` lies strictly between 0 and `whole`, and must not read as either.
QString betweenEnds(double value, double whole, int decimals) {
    constexpr int mostDecimals = 12;
    const double gap = std::min(value, whole - value);
    if (gap >= std::pow(10.0, -decimals)) {
        return QLocale().toString(value, 'f', decimals);
    }
    if (value < whole / 2) {
        return QLocale().toString(value, 'g', 2).toLower();
    }
    const int needed = static_cast<int>(std::ceil(-std::log10(gap)));
    if (needed > mostDecimals) {
        return QLocale().toString(whole, 'f', decimals); // what is left is rounding noise
    }
    return QLocale().toString(value, 'f', needed);
}

/// Trailing zeros stay, so that rivals line up.
QString withDigits(double probability, int digits) {
    if (probability > 0 && probability < 0.001) {
        return QLocale().toString(probability, 'e', digits - 1).toLower();
    }
    return QLocale().toString(probability, 'f', digits);
}

} // namespace

QString toQt(std::string_view utf8) {
    return QString::fromUtf8(utf8.data(), static_cast<qsizetype>(utf8.size()));
}

QStringList toQt(const std::vector<std::string>& utf8) {
    QStringList texts;
    texts.reserve(static_cast<qsizetype>(utf8.size()));
    for (const std::string& text : utf8) {
        texts.append(toQt(text));
    }
    return texts;
}

std::string toStd(const QString& text) {
    return text.toStdString();
}

QString translated(const Message& words) {
    return toQt(words.text(toStd(QCoreApplication::translate("core", words.pattern.c_str()))));
}

QString translated(const Error& error) {
    const auto* fileError = dynamic_cast<const FileError*>(&error);
    return placed(fileError ? fileError->place() : Place{}, translated(error.cause()));
}

QString translated(const Warning& warning) {
    return placed(warning.place, translated(warning.cause));
}

QString plainToolTip(const QString& text) {
    if (text.isEmpty()) {
        return {};
    }
    constexpr qsizetype longestUnwrapped = 70;
    const bool wraps =
        std::ranges::any_of(text.split('\n'), [](const QString& line) { return line.size() > longestUnwrapped; });
    return QStringLiteral("<p style='white-space:%1'>%2</p>").arg(wraps ? "pre-wrap" : "pre", text.toHtmlEscaped());
}

QString plainMenuText(const QString& text) {
    return QString(text).replace('&', "&&").replace('\t', ' ');
}

QString localNumber(double value, int significantDigits) {
    if (std::isinf(value)) {
        return value > 0 ? QStringLiteral(u"∞") : QStringLiteral(u"−∞");
    }
    return QLocale().toString(value, 'g', significantDigits).toLower();
}

QString localProbability(double probability) {
    return probability > 0 && probability < 1 ? betweenEnds(probability, 1, 3)
                                              : QLocale().toString(probability, 'f', 3);
}

QString localThreshold(double threshold) {
    const QString plain = QLocale().toString(threshold, 'f', 2);
    return QLocale().toDouble(plain) == threshold ? plain : localNumber(threshold, 15);
}

QString localPosterior(double posterior, double rival) {
    const auto read = [](const QString& text) { return QLocale().toDouble(text); };
    QString text = localProbability(posterior);
    if (std::min(posterior, rival) >= std::max(posterior, rival) * (1 - tieTolerance)) {
        // A threshold is typed, and so has few digits. Cut short, a posterior that ties with it would seem to miss it.
        const QString typed = localNumber(rival, 12);
        return read(typed) == rival && read(text) != rival ? typed : localProbability(std::max(posterior, rival));
    }
    constexpr int mostDigits = 17;
    const double side = posterior > rival ? 1 : -1;
    QString rivalText = localProbability(rival);
    const auto showsSide = [&] {
        return side * (read(text) - read(rivalText)) > 0 && side * (read(text) - rival) > 0 &&
               side * (posterior - read(rivalText)) > 0;
    };
    for (int digits = 4; digits <= mostDigits && !showsSide(); ++digits) {
        text = withDigits(posterior, digits);
        rivalText = withDigits(rival, digits);
    }
    return text;
}

QStringList localPosteriors(const Network& network, const Classifier& classifier,
                            const std::vector<double>& posteriors) {
    QStringList texts;
    if (classifier.rule == Rule::Threshold) {
        const int positive = positiveDecision(network, classifier);
        for (int decision = 0; decision < std::ssize(posteriors); ++decision) {
            texts << localPosterior(posteriors[decision],
                                    decision == positive ? classifier.threshold : 1 - classifier.threshold);
        }
        return texts;
    }
    // The leaders are told from the best of the rest, and the rest from the leaders.
    const double best = posteriors.empty() ? 0 : std::ranges::max(posteriors);
    const auto leads = [best](double posterior) { return posterior >= best * (1 - tieTolerance); };
    double next = 0;
    for (const double posterior : posteriors) {
        next = leads(posterior) ? next : std::max(next, posterior);
    }
    for (const double posterior : posteriors) {
        texts << (leads(posterior) ? localPosterior(best, next) : localPosterior(posterior, best));
    }
    return texts;
}

QString localEstimate(const Probability& probability) {
    if (probability.samples == 0) {
        return localProbability(probability.value);
    }
    return QStringLiteral(u"%1 ± %2").arg(localProbability(probability.value), localNumber(probability.margin(), 1));
}

QString localPercent(double share) {
    const double percent = 100 * share;
    QString number = QLocale().toString(percent, 'f', 1);
    if (share == 0 || share == 1) {
        number = QLocale().toString(percent, 'f', 0);
    } else if (share > 0 && share < 1) {
        number = betweenEnds(percent, 100, 1);
    }
    //: A percentage, such as 12.5%
    return Text::tr("%1%").arg(number);
}

QString localCount(const Count& count, int mostDigits) {
    QString digits = toQt(count.text());
    if (digits.size() > std::max(mostDigits, 4)) {
        qsizetype exponent = digits.size() - 1;
        double leading = std::round(digits.left(4).toDouble() / 10) / 100;
        if (leading >= 10) {
            leading /= 10;
            ++exponent;
        }
        return QStringLiteral(u"%1 × 10%2").arg(QLocale().toString(leading, 'f', 2), superscript(exponent));
    }
    if (!QLocale().numberOptions().testFlag(QLocale::OmitGroupSeparator)) {
        for (qsizetype place = digits.size() - 3; place > 0; place -= 3) {
            digits.insert(place, QLocale().groupSeparator());
        }
    }
    return digits;
}

QString localSeconds(double seconds) {
    if (seconds < 0.9995) {
        return Text::tr("%1 ms").arg(QLocale().toString(seconds * 1000, 'f', seconds < 0.001 ? 1 : 0));
    }
    return Text::tr("%1 s").arg(QLocale().toString(seconds, 'f', seconds < 100 ? 1 : 0));
}

} // namespace oddscope::ui
