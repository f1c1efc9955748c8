#include "ui/document/answers.h"

#include "core/search/search_reasoner.h"
#include "ui/document/differences.h"
#include "ui/document/document.h"

namespace oddscope::ui {

std::optional<Basis> Basis::of(const Document& document) {
    if (!document.classifierProblem().isEmpty()) {
        return std::nullopt;
    }
    const CompilationPtr compilation = document.compilation();
    return compilation && !document.outOfDate() ? Basis{compilation->project, compilation->diagram}
                                                : Basis{document.effective(), nullptr};
}

std::unique_ptr<Reasoner> Basis::reasoner() const {
    return makeReasoner(project->network, project->classifier, diagram.get());
}

bool Basis::operator==(const Basis& other) const {
    return diagram == other.diagram && (project == other.project || decideAlike(*project, *other.project));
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
    : Steady([&document] {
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
    const Question question{document_.subject().instance(), document_.project()->baselines, listed};
    request([basis = *basis, question](const Control& control, const Offer& offer) {
        const auto early = [&](const Answer& answer) { offer({answer, basis}); };
        return BasedAnswer{basis.reasoner()->explain(question, control, early), basis};
    });
    const AnswerPtr answer = shown();
    return answer && answer->basis.isNumberedAs(*basis) ? answer : nullptr;
}

} // namespace oddscope::ui
