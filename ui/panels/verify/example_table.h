#pragma once

#include "ui/document/panel.h"

namespace oddscope::ui {

class LinkTable;

/// The states of the instance, beside those of the second instance of a pair. It stands in for a missing diagram.
class ExampleTable : public Panel {
    Q_OBJECT

public:
    explicit ExampleTable(Document& document);

protected:
    void refresh(Changes changes) override;

private:
    LinkTable* table_;
    EmptyState* emptyState_;
};

} // namespace oddscope::ui
