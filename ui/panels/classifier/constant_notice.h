#pragma once

#include "core/network/classifier.h"
#include "ui/document/panel.h"
#include "ui/jobs/derived.h"

namespace oddscope::ui {

class Banner;

/// Says so when the diagram has only one decision, or, where the diagram is out of reach, when sampled instances have.
/// It offers a threshold that would help. Otherwise it takes no room.
class ConstantNotice : public Panel {
    Q_OBJECT

public:
    explicit ConstantNotice(Document& document);

protected:
    void refresh(Changes changes) override;

private:
    using Remedy = std::optional<Classifier>;

    /// `decision` is given where the diagram has proven it.
    void tell(std::optional<int> decision, const Remedy& remedy);
    void adopt();

    Banner* banner_;
    Derived<Remedy> remedy_;
    Derived<Remedy>::Ptr told_;
};

} // namespace oddscope::ui
