#include "ui/common/sentences.h"

#include "core/advice/widened_reason.h"
#include "core/explain/verify/probability.h"
#include "core/network/names.h"
#include "ui/common/text.h"

#include <QLocale>
#include <QTextLayout>

#include <algorithm>
#include <cmath>
#include <set>

namespace oddscope::ui {
namespace {

/// Stands before and after each emphasised stretch while a sentence is put together. Unicode never assigns it.
constexpr QChar emphasisMark(0xfdd0);

QString emphasised(QString text) {
    return emphasisMark + text.remove(emphasisMark) + emphasisMark;
}

/// Emphasises what `condition` has in place of the value in `frame`, a pattern such as "%1 is %2". That takes in words
/// like "not" and "at least", and leaves out the name and the verb, wherever the language puts the verb.
QString withValueEmphasised(QString condition, const QString& name, const QString& frame) {
    condition.remove(emphasisMark);
    const QString opening = frame.section("%2", 0, 0).trimmed().arg(name);
    const QString closing = frame.section("%2", 1);
    qsizetype start = condition.startsWith(opening) ? opening.size() : condition.startsWith(name) ? name.size() : 0;
    start += condition.sliced(start).startsWith(u' ') ? 1 : 0;
    const QString rest = condition.sliced(start);
    const qsizetype length = rest.size() - (rest.endsWith(closing) ? closing.size() : 0);
    return condition.first(start) + emphasised(rest.first(length)) + rest.sliced(length);
}

Sentence toSentence(const QString& marked) {
    Sentence sentence;
    bool inside = false;
    for (const QString& stretch : marked.split(emphasisMark)) {
        if (inside) {
            sentence.emphasised.append({static_cast<int>(sentence.text.size()), static_cast<int>(stretch.size())});
        }
        sentence.text += stretch;
        inside = !inside;
    }
    return sentence;
}

/// "yes, no" does not say which class is which. With many classes their names would crowd out the states.
bool statesAloneConfuse(const Network& network, const std::vector<int>& classes) {
    constexpr std::size_t mostClassesNamed = 3;
    std::set<std::string> seen;
    return classes.size() <= mostClassesNamed && std::ranges::any_of(classes, [&](int variable) {
               return std::ranges::any_of(network[variable].states,
                                          [&](const std::string& state) { return !seen.insert(state).second; });
           });
}

} // namespace

int Sentence::layOut(QTextLayout& layout, const QFont& font, int width) const {
    QTextCharFormat bold;
    bold.setFontWeight(QFont::Bold);
    QList<QTextLayout::FormatRange> formats;
    for (const auto& [start, length] : emphasised) {
        formats.append({start, length, bold});
    }
    QTextOption wrapping;
    wrapping.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout.setText(text);
    layout.setFont(font);
    layout.setFormats(formats);
    layout.setTextOption(wrapping);
    layout.setCacheEnabled(true);

    double height = 0;
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(width);
        line.setPosition({0, height});
        height += line.height();
    }
    layout.endLayout();
    return static_cast<int>(std::ceil(height));
}

QStringList decisionLabels(const Network& network, const Classifier& classifier) {
    QStringList labels = toQt(decisionNames(network, classifier));
    if (!labels.isEmpty() && isOneAgainstRest(network, classifier)) {
        labels.first() = Wording::tr("not %1").arg(labels.last());
    }
    const std::vector<std::string> names = displayNames(network);
    const bool namesClasses = statesAloneConfuse(network, classifier.classes);
    for (int decision = 0; classifier.classes.size() > 1 && decision < labels.size(); ++decision) {
        QStringList parts;
        for (const int state : jointStates(network, classifier.classes, decision)) {
            const int variable = classifier.classes[parts.size()];
            parts.append((namesClasses ? toQt(names[variable]) + ": " : QString()) +
                         toQt(network[variable].states[state]));
        }
        labels[decision] = parts.join(", ");
    }
    return labels;
}

QString localChance(const Probability& probability) {
    const QString value = localPercent(probability.value);
    return probability.samples == 0
               ? value
               : QStringLiteral(u"%1\u00a0±\u00a0%2").arg(value, localPercent(probability.margin()));
}

QString localWeight(double weight) {
    const double size = std::abs(weight);
    const QString digits = std::isinf(size) ? localNumber(size) : QLocale().toString(size, 'f', size < 9.995 ? 2 : 1);
    return size < 0.005 ? digits : (weight > 0 ? QStringLiteral("+") : QStringLiteral(u"−")) + digits;
}

Wording::Wording(const Network& network, const Classifier& classifier, std::size_t mostClauses)
    : decisions_(decisionLabels(network, classifier)), mostClauses_(mostClauses) {
    const std::vector<std::string> names = displayNames(network);
    for (const int variable : classifier.classes) {
        classes_.append(toQt(names[variable]));
        classStates_.append(toQt(network[variable].states));
    }
    for (const int variable : classifier.features) {
        features_.append(toQt(names[variable]).remove(emphasisMark));
        states_.append(toQt(network[variable].states));
    }
}

QString Wording::headline(int decision, double posterior) const {
    constexpr double mostWorthReading = 0.9999;
    const QString percent = posterior > mostWorthReading && posterior < 1 ? tr("over %L1%").arg(100 * mostWorthReading)
                                                                          : localPercent(posterior);
    if (classes_.size() == 1) {
        //: The class, its state and the posterior
        return tr("%1 is %2 (%3)").arg(classes_.first(), decisions_[decision], percent);
    }
    QStringList parts;
    // The last class counts fastest in a joint state.
    for (qsizetype place = classes_.size() - 1, rest = decision; place >= 0; rest /= classStates_[place--].size()) {
        parts.prepend(classes_[place] + ": " + classStates_[place][rest % classStates_[place].size()]);
    }
    return QStringLiteral("%1 (%2)").arg(parts.join(", "), percent);
}

QString Wording::finding(int feature, int state) const {
    return features_[feature] + " = " + states_[feature][state];
}

QString Wording::joined(std::size_t count, Clauses kind, const std::function<QString(std::size_t)>& clause) const {
    // The words for the rest take the place of a clause, so they always stand for two at least.
    const std::size_t named = count <= mostClauses_ ? count : mostClauses_ - 1;
    QStringList parts;
    for (std::size_t place = 0; place < named; ++place) {
        parts.append(clause(place));
    }
    if (const auto others = static_cast<int>(count - named); others > 0) {
        parts.append(kind == Clauses::States ? tr("%1 more findings hold").arg(others)
                                             : tr("%1 more features changed").arg(others));
    }
    if (parts.size() == 1) {
        return parts.first();
    }
    const QString last = parts.takeLast();
    //: Joins the last two clauses of a list, such as "A is x, B is y" and "C is z"
    return tr("%1 and %2").arg(parts.join(tr(", ", "between the clauses of a list")), last);
}

QString Wording::clauses(const QString& pattern, const FeatureSet& features, const Instance& instance,
                         Clauses kind) const {
    return joined(features.size(), kind, [&](std::size_t place) {
        const int feature = features[place];
        return pattern.arg(features_[feature], emphasised(states_[feature][instance[feature]]));
    });
}

Sentence Wording::sufficient(const FeatureSet& reason, const Instance& instance, int decision) const {
    if (reason.empty()) {
        return toSentence(tr("The decision is “%1” whatever the features are.").arg(decisions_[decision]));
    }
    const QString states = clauses(tr("%1 is %2", "after 'whenever'"), reason, instance);
    return toSentence(tr("The decision is “%1” whenever %2.").arg(decisions_[decision], states));
}

Sentence Wording::widened(const Project& project, const WidenedReason& reason, int decision) const {
    if (reason.conditions.empty()) {
        return sufficient({}, {}, decision);
    }
    const QString conditions = joined(reason.conditions.size(), Clauses::States, [&](std::size_t place) {
        const auto& [feature, states] = reason.conditions[place];
        const QString text =
            translated(describeCondition(project.network, project.intervals, project.classifier.features[feature],
                                         toStd(features_[feature]), states));
        return withValueEmphasised(text, features_[feature], tr("%1 is %2", "after 'whenever'"));
    });
    return toSentence(tr("The decision is “%1” whenever %2.").arg(decisions_[decision], conditions));
}

Sentence Wording::probable(const FeatureSet& reason, const Instance& instance, const Probability& probability) const {
    const QString chance = localChance(probability);
    if (reason.empty()) {
        return toSentence(tr("No finding is needed: %1 of all cases get this decision.").arg(chance));
    }
    const QString states = clauses(tr("%1 is %2", "in a list of findings"), reason, instance);
    return toSentence(reason.size() == 1
                          ? tr("This finding alone leads to this decision %1 of the time: %2.").arg(chance, states)
                          : tr("These %1 findings alone lead to this decision %2 of the time: %3.")
                                .arg(QString::number(reason.size()), chance, states));
}

Sentence Wording::minimumCardinality(const FeatureSet& kept, const Instance& instance, int decision) const {
    if (kept.empty()) {
        return toSentence(
            tr("The decision stays “%1” even with every feature at its baseline.").arg(decisions_[decision]));
    }
    const QString states = clauses(tr("%1 is %2", "after 'if'"), kept, instance);
    return toSentence(
        tr("The decision stays “%1” if %2, with all else at its baseline.").arg(decisions_[decision], states));
}

Sentence Wording::contrastive(const FeatureSet& reason, const Instance& changed, int decision, bool certain) const {
    const QString pattern =
        certain ? tr("If %1, the decision would be “%2”.") : tr("If %1, the decision could be “%2”.");
    return toSentence(
        pattern.arg(clauses(tr("%1 were %2"), reason, changed, Clauses::Changed), emphasised(decisions_[decision])));
}

} // namespace oddscope::ui
