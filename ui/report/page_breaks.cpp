#include "ui/report/page_breaks.h"

#include <QAbstractTextDocumentLayout>
#include <QTextBlock>
#include <QTextDocument>
#include <QTextTable>

#include <optional>

namespace oddscope::ui {
namespace {

constexpr int mostRowsKeptWhole = 12;
constexpr int fewestRowsAlone = 2;

/// A place where a page could start.
struct PageCut {
    double y = 0;
    bool welcome = false; ///< the others serve only where there is no such place on a whole page
    std::optional<TextBand> head;
};

double topOf(const QTextBlock& block) {
    return block.document()->documentLayout()->blockBoundingRect(block).top() - 1;
}

void addCutsOfTable(std::vector<PageCut>& cuts, QTextTable& table, bool welcomeBefore) {
    const auto topOfRow = [&](int row) { return topOf(table.cellAt(row, 0).firstCursorPosition().block()); };
    constexpr double abovePadding = 3;
    const double top = topOfRow(0) - abovePadding;
    cuts.push_back({top, welcomeBefore});
    for (int row = 2; row < table.rows(); ++row) {
        const bool welcome =
            table.rows() > mostRowsKeptWhole && row > fewestRowsAlone && row + fewestRowsAlone <= table.rows();
        cuts.push_back({topOfRow(row), welcome, TextBand{top, topOfRow(1)}});
    }
}

std::vector<PageCut> possibleCuts(const QTextDocument& text) {
    std::vector<PageCut> cuts;
    bool afterHeading = false;
    bool afterText = false; // which introduces a table or a picture that follows
    for (auto part = text.rootFrame()->begin(); !part.atEnd(); ++part) {
        if (auto* table = qobject_cast<QTextTable*>(part.currentFrame())) {
            addCutsOfTable(cuts, *table, !afterText);
            afterHeading = afterText = false;
        } else if (const QTextBlock block = part.currentBlock(); !block.text().isEmpty()) {
            const bool picture = block.begin().fragment().charFormat().isImageFormat();
            const double top = topOf(block);
            cuts.push_back({top, !afterHeading && !(picture && afterText)});
            for (int line = 1; line < block.layout()->lineCount(); ++line) {
                cuts.push_back({top + 1 + block.layout()->lineAt(line).y()});
            }
            afterHeading = block.blockFormat().headingLevel() > 0;
            afterText = !picture;
        }
    }
    cuts.push_back({text.size().height(), true});
    return cuts;
}

} // namespace

std::vector<PageBands> breakIntoPages(const QTextDocument& text, double pageHeight) {
    const std::vector<PageCut> cuts = possibleCuts(text);
    std::vector<PageBands> pages;
    auto next = cuts.begin();
    for (PageCut start = cuts.front(); start.y < cuts.back().y;) {
        PageBands& page = pages.emplace_back();
        if (start.head && start.head->height() < pageHeight / 3) {
            page.push_back(*start.head);
        }
        const double limit = start.y + pageHeight - (page.empty() ? 0 : page.front().height());
        while (next->y <= start.y) {
            ++next;
        }
        PageCut end{limit}; // for what is taller than a page
        for (auto cut = next; cut != cuts.end() && cut->y <= limit; ++cut) {
            if (cut->welcome || !end.welcome) {
                end = *cut;
            }
        }
        page.push_back({start.y, end.y});
        start = end;
    }
    return pages;
}

} // namespace oddscope::ui
