#include "ui/document/answers.h"

#include "ui/document/document.h"

namespace oddscope::ui {

std::optional<Basis> Basis::of(const Document& document) {
    const CompilationPtr compilation = document.compilation();
    return compilation ? std::optional(Basis{compilation->project, compilation->diagram}) : std::nullopt;
}

std::unique_ptr<Reasoner> Basis::reasoner() const {
    return makeDiagramReasoner(project->network, project->classifier, *diagram);
}

bool Basis::isNumberedAs(const Basis& other) const {
    const auto numbering = [](const Project& of) {
        return std::tuple(of.classifier.features, featureStateCounts(of.network, of.classifier),
                          decisionCount(of.network, of.classifier));
    };
    return numbering(*project) == numbering(*other.project);
}

Answers& Answers::of(Document& document) {
    auto* answers = document.findChild<Answers*>(QString(), Qt::FindDirectChildrenOnly);
    return *(answers ? answers : new Answers(document));
}

Answers::Answers(Document& document)
    : Derived([&document] {
          return std::tuple(Basis::of(document), document.subject().instance(), document.project()->baselines);
      }),
      document_(document) {
    setParent(&document);
    connect(&document, &Document::changed, this,
            [this](Changes changes) { changes.testFlag(Change::Replaced) ? forget() : cancelIfStale(); });
}

AnswerPtr Answers::ask() {
    const std::optional<Basis> basis = Basis::of(document_);
    if (!basis) {
        return nullptr;
    }
    request([basis = *basis, question = Question{document_.subject().instance(), document_.project()->baselines}](
                const Control& control, const Offer& offer) {
        const auto early = [&](const Answer& answer) { offer({answer, basis}); };
        return BasedAnswer{basis.reasoner()->explain(question, control, early), basis};
    });
    return latest() && latest()->basis.isNumberedAs(*basis) ? latest() : nullptr;
}

} // namespace oddscope::ui
