#pragma once

#include <vector>

class QTextDocument;

namespace oddscope::ui {

/// A stretch of a document's height.
struct TextBand {
    double top = 0;
    double bottom = 0;

    double height() const { return bottom - top; }
};

/// What one page shows, from top to bottom: the head of a table that goes on there, if any, and then its own part.
using PageBands = std::vector<TextBand>;

/// Cuts a document that is laid out as one long page. No line is cut, a heading stays with its text, and a short table
/// stays whole. Qt's own page breaks keep neither rule, and can lose the cells of a table.
std::vector<PageBands> breakIntoPages(const QTextDocument& text, double pageHeight);

} // namespace oddscope::ui
