#include "ui/document/evidence_text.h"

#include "core/network/names.h"
#include "core/sensitivity/entry.h"
#include "ui/common/text.h"
#include "ui/document/document.h"

#include <QCoreApplication>

namespace oddscope::ui {
namespace {

class EvidenceText {
    Q_DECLARE_TR_FUNCTIONS(oddscope::ui::EvidenceText)
};

QString listed(const Network& network, const std::vector<Observation>& findings) {
    return findings.empty() ? QString() : toQt(describeStates(network, displayNames(network), findings));
}

} // namespace

QString briefFindings(const Document& document, const std::vector<Observation>& findings) {
    constexpr int most = 4;
    if (findings.size() <= most) {
        return listed(document.network(), findings);
    }
    return EvidenceText::tr("%1 and %n more", nullptr, static_cast<int>(findings.size()) - most)
        .arg(listed(document.network(), {findings.begin(), findings.begin() + most}));
}

QString findingsToolTip(const Document& document, const std::vector<Observation>& findings) {
    return plainToolTip(listed(document.network(), findings));
}

QString describeConflict(const Network& network, const Evidence& evidence, const Control& control) {
    const Conflict conflict = smallestConflict(network, evidence, control);
    std::vector<Observation> findings;
    for (const int variable : conflict.variables) {
        findings.push_back({variable, evidence[variable]});
    }
    if (findings.empty()) {
        return {};
    }
    const QString pattern = findings.size() == 1 ? EvidenceText::tr("The network rules out %1.")
                            : conflict.smallest
                                ? EvidenceText::tr("These findings conflict: %1.")
                                : EvidenceText::tr("These findings conflict, and perhaps fewer do: %1.");
    return pattern.arg(listed(network, findings));
}

} // namespace oddscope::ui
