#include "ui/panels/canvas/network_commands.h"

#include "core/base/error.h"
#include "core/formats/files.h"
#include "core/network/edit/variables.h"
#include "ui/common/text.h"
#include "ui/document/document.h"
#include "ui/panels/canvas/placement.h"
#include "ui/panels/canvas/scene.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

#include <cmath>

namespace oddscope::ui {
namespace {

constexpr const char* clipboardType = "application/x-oddscope";

NodeBox boxAround(const Network& network) {
    std::vector<NodeBox> boxes;
    for (const Variable& variable : network.variables) {
        boxes.push_back(boxAt(variable, variable.position.value_or(Position())));
    }
    const QRectF all = boundsOf(boxes);
    return {{all.center().x(), all.center().y()}, all.width(), all.height()};
}

} // namespace

bool NetworkCommands::addVariable(QPointF centre, int mergeId) {
    const auto add = [&](Project& project, std::vector<NodeBox>& boxes) {
        const std::string name = unusedVariableName(project.network, toStd(tr("Variable1", "a new variable's name")));
        const int added = oddscope::addVariable(
            project, name, {toStd(tr("no", "a new variable's state")), toStd(tr("yes", "a new variable's state"))});
        oddscope::setRole(project, std::vector{added}, added == 0 ? VariableRole::Class : VariableRole::Feature);
        boxes.push_back(
            clearOf(boxes, boxAt(project.network[added], {std::round(centre.x()), std::round(centre.y())})));
    };
    if (!editDrawing(tr("Add Variable"), add, mergeId)) {
        return false;
    }
    document_.pointing().selectVariables({document_.network().size() - 1});
    return true;
}

void NetworkCommands::retitle(int variable, const QString& title, int mergeId) {
    const auto rename = [&](Project& project) {
        if (project.network[variable].label.empty()) {
            renameVariable(project, variable, toStd(title));
        } else {
            project.network[variable].label = toStd(title);
        }
    };
    document_.edit(tr("Rename Variable"), rename, mergeId);
}

std::vector<int> NetworkCommands::addArc(Arc arc) {
    std::vector<int> cycle;
    document_.edit(tr("Add Arc"), [&](Project& project) { cycle = oddscope::addArc(project, arc); });
    return cycle;
}

void NetworkCommands::removeArc(Arc arc) {
    document_.edit(tr("Delete Arc"), [&](Project& project) { oddscope::removeArc(project, arc); });
}

void NetworkCommands::remove() {
    const std::size_t rules = document_.project()->rules.size();
    const auto removeSelected = [this](Project& project, std::vector<NodeBox>& boxes) {
        storePositions(project, std::exchange(boxes, {}));
        removeVariables(project, selected());
    };
    editDrawing(tr("Delete %n Variable(s)", nullptr, static_cast<int>(selected().size())), removeSelected);
    if (const int lost = static_cast<int>(rules - document_.project()->rules.size()); lost > 0) {
        document_.navigation().announce(tr("%n rule(s) about the deleted variables went with them.", nullptr, lost));
    }
}

void NetworkCommands::setRole(VariableRole role) {
    document_.edit(tr("Change Role"), [&](Project& project) { oddscope::setRole(project, selected(), role); });
}

void NetworkCommands::replaceClasses() {
    document_.edit(tr("Choose the Class"), [&](Project& project) {
        if (project.classifier.classes != selected()) { // which would lose the threshold
            oddscope::setRole(project, std::vector(project.classifier.classes), VariableRole::Hidden);
            oddscope::setRole(project, selected(), VariableRole::Class);
        }
    });
}

void NetworkCommands::move(QPointF offset, int mergeId) {
    const auto shift = [&](Project&, std::vector<NodeBox>& boxes) {
        for (const int variable : selected()) {
            boxes[variable].centre.x += std::round(offset.x());
            boxes[variable].centre.y += std::round(offset.y());
        }
    };
    editDrawing(tr("Move"), shift, mergeId);
}

void NetworkCommands::align(Alignment alignment) {
    editDrawing(tr("Align"),
                [&](Project&, std::vector<NodeBox>& boxes) { oddscope::align(boxes, selected(), alignment); });
}

void NetworkCommands::copy() {
    Project drawn = *document_.project();
    storePositions(drawn, Placement::of(document_).boxes());
    auto* data = new QMimeData;
    data->setData(clipboardType, QByteArray::fromStdString(projectText(copyVariables(drawn, selected()))));
    QGuiApplication::clipboard()->setMimeData(data);
}

void NetworkCommands::paste(QPointF centre) {
    std::vector<int> pasted;
    editDrawing(tr("Paste"), [&](Project& project, std::vector<NodeBox>& boxes) {
        const QMimeData* data = QGuiApplication::clipboard()->mimeData();
        if (!data || !data->hasFormat(clipboardType)) {
            throw InputError(message("There are no variables to paste. Select some and copy them first."));
        }
        const Project copied = parseProject(data->data(clipboardType).toStdString(), "clipboard.oddscope").project;
        const NodeBox from = boxAround(copied.network);
        const Position to = clearOf(boxes, {{centre.x(), centre.y()}, from.width, from.height}).centre;
        pasted = pasteVariables(project, copied, {std::round(to.x - from.centre.x), std::round(to.y - from.centre.y)});
    });
    if (!pasted.empty()) {
        document_.pointing().selectVariables(pasted);
    }
}

bool NetworkCommands::editDrawing(const QString& text,
                                  const std::function<void(Project&, std::vector<NodeBox>&)>& mutate, int mergeId) {
    std::vector<NodeBox> boxes = Placement::of(document_).boxes();
    if (std::ssize(boxes) != document_.network().size()) {
        return false; // there is no drawing yet
    }
    const auto mutateAndStore = [&](Project& project) {
        mutate(project, boxes);
        storePositions(project, boxes);
    };
    return document_.edit(text, mutateAndStore, mergeId);
}

std::vector<int> NetworkCommands::selected() const {
    return document_.pointing().selection().variables;
}

} // namespace oddscope::ui
