#include "ui/common/sentences.h"

#include "core/network/names.h"
#include "ui/common/text.h"

#include <QLocale>

#include <cmath>

namespace oddscope::ui {
namespace {

/// Stands before and after each emphasised stretch while a sentence is put together. Unicode never assigns it.
constexpr QChar emphasisMark(0xfdd0);

QString emphasised(QString text) {
    return emphasisMark + text.remove(emphasisMark) + emphasisMark;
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

} // namespace

QString localWeight(double weight) {
    const double size = std::abs(weight);
    const QString digits = std::isinf(size) ? localNumber(size) : QLocale().toString(size, 'f', size < 9.995 ? 2 : 1);
    return size < 0.005 ? digits : (weight > 0 ? QStringLiteral("+") : QStringLiteral(u"−")) + digits;
}

Wording::Wording(const Network& network, const Classifier& classifier)
    : decisions_(toQt(decisionNames(network, classifier))) {
    const std::vector<std::string> names = displayNames(network);
    for (const int variable : classifier.features) {
        features_.append(toQt(names[variable]).remove(emphasisMark));
        states_.append(toQt(network[variable].states));
    }
}

QString Wording::clauses(const QString& pattern, const FeatureSet& features, const Instance& instance) const {
    QStringList parts;
    for (const int feature : features) {
        parts.append(pattern.arg(features_[feature], emphasised(states_[feature][instance[feature]])));
    }
    if (parts.size() == 1) {
        return parts.first();
    }
    const QString last = parts.takeLast();
    //: Joins the last two clauses of a list, such as "A is x, B is y" and "C is z"
    return tr("%1 and %2").arg(parts.join(tr(", ", "between the clauses of a list")), last);
}

Sentence Wording::sufficient(const FeatureSet& reason, const Instance& instance, int decision) const {
    if (reason.empty()) {
        return toSentence(tr("The decision is “%1” whatever the features are.").arg(decisions_[decision]));
    }
    const QString states = clauses(tr("%1 is %2", "after 'whenever'"), reason, instance);
    return toSentence(tr("The decision is “%1” whenever %2.").arg(decisions_[decision], states));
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
    return toSentence(pattern.arg(clauses(tr("%1 were %2"), reason, changed), emphasised(decisions_[decision])));
}

} // namespace oddscope::ui
