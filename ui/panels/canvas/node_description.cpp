#include "ui/panels/canvas/node_description.h"

#include "core/network/graph.h"
#include "ui/common/text.h"
#include "ui/panels/canvas/node_text.h"

#include <QCoreApplication>
#include <QFontMetricsF>

namespace oddscope::ui {
namespace {

struct Words {
    Q_DECLARE_TR_FUNCTIONS(NetworkCanvas)
};

QStringList headingLines(const NetworkNode& node, const Variable& variable) {
    QStringList lines{node.title, Words::tr("Role: %1").arg(roleName(node.role))};
    if (node.observed != unobserved) {
        lines << Words::tr("Observed: %1").arg(toQt(variable.states[node.observed]));
    }
    if (node.contrasted != unobserved) {
        lines << Words::tr("In the other instance: %1").arg(toQt(variable.states[node.contrasted]));
    }
    if (node.highlighted) {
        lines << Words::tr("Highlighted");
    }
    return lines;
}

/// A percentage, unless the variable is the class and it takes more digits to see the decision.
QStringList posteriorTexts(const NetworkScene& scene, int variable) {
    const std::vector<double>& posterior = scene.nodes[variable].posterior;
    const Classifier& classifier = scene.project->classifier;
    QStringList precise;
    if (classifier.classes == std::vector{variable}) {
        if (isOneAgainstRest(scene.network(), classifier)) {
            for (const double each : posterior) {
                precise << localPosterior(each, classifier.threshold);
            }
        } else {
            precise = localPosteriors(scene.network(), classifier, posterior);
        }
    }
    QStringList usual;
    QStringList percentages;
    for (const double each : posterior) {
        usual << localProbability(each);
        percentages << localPercent(each);
    }
    return precise.isEmpty() || precise == usual ? percentages : precise;
}

QStringList detailLines(const NetworkScene& scene, int variable) {
    const NetworkNode& node = scene.nodes[variable];
    const Variable& described = scene.network()[variable];
    QStringList lines;
    if (node.title != toQt(described.name)) {
        lines << Words::tr("Name: %1").arg(toQt(described.name));
    }
    if (node.observed == unobserved && !node.posterior.empty()) {
        const QStringList posteriors = posteriorTexts(scene, variable);
        for (const int state : scene.shownStates(variable)) {
            lines << Words::tr("%1: %2").arg(toQt(described.states[state]), posteriors[state]);
        }
    }
    if (node.unbalanced) {
        lines << Words::tr("A row of its table does not sum to 1.");
    }
    if (!node.mark.toolTip.isEmpty()) {
        lines << node.mark.toolTip;
    }
    return lines;
}

} // namespace

QString roleName(VariableRole role) {
    if (role == VariableRole::Class) {
        return Words::tr("Class");
    }
    return role == VariableRole::Feature ? Words::tr("Feature") : Words::tr("Hidden");
}

QString captionOf(const NetworkNode& node, const Variable& variable, double width) {
    if (const QString& badge = node.mark.badge; !badge.isEmpty()) {
        // A number must not be cut short: 6.5e-05 would read as 6.5.
        return QFontMetricsF(nodeFont(leastNodePixels, true)).horizontalAdvance(badge) <= width ? badge : QString();
    }
    if (node.observed == unobserved) {
        return {};
    }
    const QString state = toQt(variable.states[node.observed]);
    return node.contrasted == unobserved ? "= " + state : state + " → " + toQt(variable.states[node.contrasted]);
}

QString describeNode(const NetworkScene& scene, int variable) {
    return (headingLines(scene.nodes[variable], scene.network()[variable]) + detailLines(scene, variable)).join('\n');
}

QString spokenName(const NetworkScene& scene, int variable) {
    QStringList parents;
    for (const int parent : scene.network()[variable].parents) {
        parents << scene.nodes[parent].title;
    }
    QStringList parts = headingLines(scene.nodes[variable], scene.network()[variable]);
    parts << (parents.isEmpty() ? Words::tr("No parents") : Words::tr("Parents: %1").arg(parents.join(", ")));
    return parts.join("; ");
}

QString spokenDescription(const NetworkScene& scene, int variable) {
    QStringList children;
    const std::vector<std::vector<int>> childLists = childrenOf(scene.network());
    for (const int child : childLists[variable]) {
        children << scene.nodes[child].title;
    }
    QStringList lines = detailLines(scene, variable);
    if (!children.isEmpty()) {
        lines.prepend(Words::tr("Children: %1").arg(children.join(", ")));
    }
    return lines.join('\n');
}

} // namespace oddscope::ui
