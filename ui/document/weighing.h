#pragma once

#include "core/advice/weights.h"
#include "ui/document/answers.h"

namespace oddscope::ui {

/// The present instance with the model that it is asked of. It is the key of all advice that reads no diagram.
struct Consultation {
    Basis model; ///< has no diagram, so a compile leaves it as it is
    Instance instance;

    /// Nothing while the document has no valid classifier.
    static std::optional<Consultation> of(const Document& document);

    const Network& network() const { return model.project->network; }
    const Classifier& classifier() const { return model.project->classifier; }
    bool operator==(const Consultation&) const = default;
};

struct WeighedFindings : Weights {
    Consultation weighed;
};

/// The weights of a Document's findings, worked out once for all the panels that ask.
class Weighing : public Steady<WeighedFindings> {
    Q_OBJECT

public:
    static Weighing& of(Document& document);

    /// As Answers::ask().
    Ptr ask();

private:
    explicit Weighing(Document& document);

    Document& document_;
};

} // namespace oddscope::ui
