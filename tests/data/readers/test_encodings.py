import pytest


@pytest.mark.parametrize(
    ("encoding", "header"),
    [
        ("cp1251", "Доход,Расходы"),
        ("cp949", "소득,지출"),
        ("cp1250", "wysokość,długość"),
        ("cp1254", "ağırlık,yaş"),
        ("gbk", "密度,含糖率"),
    ],
)
def test_a_short_header_above_many_numbers(read, encoding, header):
    table = read((f"{header}\n" + "1.5,2\n" * 5000).encode(encoding))
    assert table.names == header.split(",")
