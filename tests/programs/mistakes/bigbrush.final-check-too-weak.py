import itertools


def read_picture():
    height, width = [int(x) for x in input().split()]
    picture = {}
    for row in range(1, height + 1):
        for col, token in enumerate(input().split(), start=1):
            picture[row, col] = int(token)
    return height, width, picture


def square(row, col):
    return [(row, col), (row, col + 1), (row + 1, col), (row + 1, col + 1)]


def find_strokes(height, width, picture):
    corners = set(itertools.product(range(1, height), range(1, width)))
    pending = set(corners)
    strokes = []
    while pending:
        row, col = pending.pop()
        visible = {picture[cell] for cell in square(row, col) if cell in picture}
        if len(visible) != 1:
            continue
        (color,) = visible
        strokes.insert(0, (row, col, color))
        for cell in square(row, col):
            picture.pop(cell, None)
        for dr, dc in itertools.product((-1, 0, 1), repeat=2):
            if (row + dr, col + dc) in corners:
                pending.add((row + dr, col + dc))
    return strokes if strokes else None


if __name__ == "__main__":
    result = find_strokes(*read_picture())
    if result is None:
        print(-1)
    else:
        print(len(result))
        for row, col, color in result:
            print(f"{row} {col} {color}")
