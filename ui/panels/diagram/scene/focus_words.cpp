#include "ui/panels/diagram/scene/focus_words.h"

#include "core/network/names.h"
#include "ui/common/text.h"

#include <QCoreApplication>

namespace oddscope::ui {
namespace {

struct FocusWords {
    Q_DECLARE_TR_FUNCTIONS(Diagram)
};

} // namespace

QString focusSummary(const CompiledFocus& compiled) {
    const Focus& focus = compiled.focus;
    QStringList sentences{
        FocusWords::tr("A focus on %1 of %Ln feature(s).", nullptr, static_cast<int>(focus.held().size()))
            .arg(localCount(focus.features().size()))};
    if (const int held = static_cast<int>(focus.heldFeatures().size()); held > 0) {
        sentences << FocusWords::tr("%Ln other(s) held as in this instance.", nullptr, held);
    }
    if (const int open = static_cast<int>(focus.unobservedFeatures().size()); open > 0) {
        sentences << FocusWords::tr("%Ln left unobserved, which may yet change the decision.", nullptr, open);
    }
    return sentences.join(' ');
}

QStringList outsideLines(const CompiledFocus& compiled, int most) {
    const Network& network = compiled.project->network;
    const QStringList names = toQt(displayNames(network));
    QStringList held;
    QStringList open;
    for (const int feature : compiled.ranking) {
        const int variable = compiled.project->classifier.features[feature];
        if (const int state = compiled.focus.held()[feature]; state != unobserved) {
            held << names[variable].simplified() + " = " + toQt(network[variable].states[state]).simplified();
        } else if (!compiled.focus.contains(feature)) {
            open << names[variable].simplified();
        }
    }
    const auto listed = [most](QStringList all) {
        if (const int more = static_cast<int>(all.size()) - most; more > 0) {
            all = all.first(most) << FocusWords::tr("and %n more", nullptr, more);
        }
        return all.join(QStringLiteral(", "));
    };
    QStringList lines;
    if (!held.isEmpty()) {
        lines << FocusWords::tr("Held: %1").arg(listed(held));
    }
    if (!open.isEmpty()) {
        lines << FocusWords::tr("Unobserved: %1").arg(listed(open));
    }
    return lines;
}

QStringList focusCaption(const CompiledFocus& compiled) {
    constexpr int mostNames = 60;
    return QStringList{focusSummary(compiled)} + outsideLines(compiled, mostNames);
}

} // namespace oddscope::ui
