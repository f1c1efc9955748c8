#pragma once

#include "core/compile/blocks/families.h"
#include "ui/document/panel.h"
#include "ui/jobs/derived.h"

namespace oddscope::ui {

class Plot;

/// Figure 5 of Shih, Choi and Darwiche (2019): a ladder and a cluster, and how their diagrams grow with the features.
class FamiliesPage : public Panel {
    Q_OBJECT

public:
    /// `pictureOf` makes a view of the network of a document.
    FamiliesPage(Document& document, const std::function<QWidget*(Document&)>& pictureOf);

protected:
    void refresh(Changes changes) override;

private:
    using Sizes = std::array<std::vector<FamilySize>, 2>;

    Derived<Sizes> sizes_;
    Plot* plot_;
};

} // namespace oddscope::ui
