#include "ui/document/weighing.h"

#include "ui/document/document.h"

namespace oddscope::ui {

std::optional<Consultation> Consultation::of(const Document& document) {
    if (!document.classifierProblem().isEmpty()) {
        return std::nullopt;
    }
    return Consultation{{document.effective(), nullptr}, document.subject().instance()};
}

Weighing& Weighing::of(Document& document) {
    auto* weighing = document.findChild<Weighing*>(QString(), Qt::FindDirectChildrenOnly);
    return *(weighing ? weighing : new Weighing(document));
}

Weighing::Weighing(Document& document)
    : Steady([&document] { return Consultation::of(document); }), document_(document) {
    setParent(&document);
    connect(&document, &Document::changed, this,
            [this](Changes changes) { changes.testFlag(Change::Replaced) ? forget() : cancelIfStale(); });
}

Weighing::Ptr Weighing::ask() {
    const std::optional<Consultation> asked = Consultation::of(document_);
    if (!asked) {
        return nullptr;
    }
    request([present = *asked](const Control& control) {
        return WeighedFindings{weighFindings(present.network(), present.classifier(), present.instance, control),
                               present};
    });
    const Ptr weights = shown();
    return weights && weights->weighed.model.isNumberedAs(asked->model) ? weights : nullptr;
}

} // namespace oddscope::ui
