#pragma once

#include "editor/widgets/ItemList.h"

namespace brickloop {

class DrawingList : public ItemList {
    Q_OBJECT
public:
    explicit DrawingList(Document& document);

private:
    void fill();
    void pick(const std::vector<int>& rows) override;
    void rename(int row, const std::string& name) override;
};

} // namespace brickloop
