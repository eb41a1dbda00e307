<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name></name>
    <message>
        <source>mode({values})</source>
        <translation>众数({values})</translation>
    </message>
    <message>
        <source>median({values})</source>
        <translation>中位数({values})</translation>
    </message>
    <message>
        <source>“...” stands for values that were not printed. Print them all.</source>
        <translation>“...”表示有数值未打印出来。请完整打印。</translation>
    </message>
    <message>
        <source>Give the centres ({k} × {columns} values) or one label for each row ({rows}).</source>
        <translation>请给出聚类中心（{k} × {columns} 个值），或为每行给出一个簇标签（共 {rows} 行）。</translation>
    </message>
    <message>
        <source>Row {row} must be in exactly one group.</source>
        <translation>第 {row} 行必须恰好属于一组。</translation>
    </message>
    <message>
        <source>It matches this run&apos;s result, with J = {J}.</source>
        <translation>与本次运行的结果一致，J = {J}。</translation>
    </message>
    <message>
        <source>It does not match. Your J is {yours}; this run ends at {ours}.</source>
        <translation>不一致。你的 J 为 {yours}，本次运行最终为 {ours}。</translation>
    </message>
    <message>
        <source>It is this run after iteration {number}. Keep iterating.</source>
        <translation>这是本次运行第 {number} 次迭代后的结果，请继续迭代。</translation>
    </message>
    <message>
        <source>These are the starting centres. Keep iterating.</source>
        <translation>这些是初始聚类中心，请继续迭代。</translation>
    </message>
    <message>
        <source>It matches this run&apos;s result to the digits that you gave, with J = {J}.</source>
        <translation>在你给出的位数内，与本次运行的结果一致，J = {J}。</translation>
    </message>
    <message>
        <source>It matches iteration {number}, with J = {J}.</source>
        <translation>与第 {number} 次迭代一致，J = {J}。</translation>
    </message>
    <message>
        <source>It matches iteration {number} to the digits that you gave, with J = {J}.</source>
        <translation>在你给出的位数内与第 {number} 次迭代一致，J = {J}。</translation>
    </message>
    <message>
        <source>These digits are too few to tell. Give more decimal places.</source>
        <translation>位数太少，无法判断。请给出更多小数位。</translation>
    </message>
    <message>
        <source>This run has iterations 0 to {last}.</source>
        <translation>本次运行只有第 0 至 {last} 次迭代。</translation>
    </message>
    <message>
        <source>Some decimals are truncated. Round them instead: 11/3 is 3.67, not 3.66.</source>
        <translation>有些小数被直接截断了。请四舍五入：11/3 是 3.67，不是 3.66。</translation>
    </message>
    <message>
        <source>It does not match.</source>
        <translation>不一致。</translation>
    </message>
    <message>
        <source>It does not match. Your J is {yours}; iteration {number} has {ours}.</source>
        <translation>不一致。你的 J 为 {yours}；第 {number} 次迭代的 J 为 {ours}。</translation>
    </message>
    <message>
        <source>Your centres that differ, counting as you wrote them: {all}.</source>
        <translation>不一致的中心（按你书写的顺序）：{all}。</translation>
    </message>
    <message>
        <source>Every row is in the same cluster as in this run.</source>
        <translation>每一行所属的簇都与本次运行相同。</translation>
    </message>
    <message>
        <source>It is another valid stopping point: other starts, or another tie rule, lead there.</source>
        <translation>这是另一个有效的收敛结果：换用其他初始中心，或距离相等时改用其他规则，就会得到它。</translation>
    </message>
    <message>
        <source>It is not a stopping point: one more iteration would change it.</source>
        <translation>这还不是收敛结果：再迭代一次仍会改变。</translation>
    </message>
    <message>
        <source>Rows in another cluster ({count}): {rows}</source>
        <translation>所属簇不同的行（共 {count} 行）：{rows}</translation>
    </message>
    <message>
        <source>It is this run after iteration {number}, which is too far.</source>
        <translation>这是本次运行第 {number} 次迭代后的结果，迭代次数多了。</translation>
    </message>
    <message>
        <source>That J keeps the iteration&apos;s clusters. Assigning the points again, as some libraries do, gives {J}.</source>
        <translation>这个 J 沿用该次迭代的分簇。若像某些库那样再分配一次，则得到 {J}。</translation>
    </message>
    <message>
        <source>Every row is in the right cluster, so check how you computed the centres.</source>
        <translation>每行所属的簇都正确，请检查聚类中心的计算。</translation>
    </message>
    <message>
        <source>k is {k}, but the number of different labels is {count}.</source>
        <translation>k 为 {k}，但标签有 {count} 种。</translation>
    </message>
    <message>
        <source>cluster</source>
        <translation>簇</translation>
    </message>
    <message>
        <source>d to {row}</source>
        <translation>到 {row} 的 d</translation>
    </message>
    <message>
        <source>{row} is alone in its cluster, so s = 0.</source>
        <translation>{row} 单独成簇，因此 s = 0。</translation>
    </message>
    <message>
        <source>{row} is in C{cluster}. a is its mean distance to the rest of that cluster, and b its least mean distance to another.</source>
        <translation>{row} 属于 C{cluster}。a 是它到本簇其余各点的平均距离，b 是它到其他各簇平均距离的最小值。</translation>
    </message>
    <message>
        <source>To cluster {cluster}: {mean}</source>
        <translation>到簇 {cluster}：{mean}</translation>
    </message>
    <message>
        <source>S is the mean distance of a cluster&apos;s points from their mean, and M the distance between two means. Each cluster takes its largest R = (Sᵢ + Sⱼ) ÷ Mᵢⱼ.</source>
        <translation>S 是簇内各点到其均值的平均距离，M 是两个均值之间的距离。每个簇取其最大的 R = (Sᵢ + Sⱼ) ÷ Mᵢⱼ。</translation>
    </message>
    <message>
        <source>used</source>
        <translation>本轮所用</translation>
    </message>
    <message>
        <source>updated</source>
        <translation>更新后</translation>
    </message>
    <message>
        <source>WCV, the variation within clusters, is J. BCV, the variation between them, sums the plain distances between all pairs of centres; b sums their squares. Courses differ on which of the two they call BCV.</source>
        <translation>簇内变差 WCV 就是 J。簇间变差 BCV 是各中心两两距离之和；b 是这些距离的平方和。不同课程所说的 BCV 可能是其中任一个。</translation>
    </message>
    <message>
        <source>BCV and WCV</source>
        <translation>BCV 与 WCV</translation>
    </message>
    <message>
        <source>Take a step first, so that there are clusters to measure.</source>
        <translation>请先走一步，才有可供计算的簇。</translation>
    </message>
    <message>
        <source>This score needs two or more distinct clusters, and fewer than the rows.</source>
        <translation>此指标需要至少两个不同的簇，且簇数少于行数。</translation>
    </message>
    <message>
        <source>Two distances are given from {first} to {second}.</source>
        <translation>{first} 到 {second} 给出了两个不同的距离。</translation>
    </message>
    <message>
        <source>The distance from {first} to {second} is missing.</source>
        <translation>缺少 {first} 到 {second} 的距离。</translation>
    </message>
    <message>
        <source>name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>size</source>
        <translation>点数</translation>
    </message>
    <message>
        <source>A centre of logs is transformed back, so it differs from the plain mean.</source>
        <translation>取对数的列的中心已换算回原单位，因此不同于算术均值。</translation>
    </message>
    <message>
        <source>share of J (%)</source>
        <translation>占 J 的比例（%）</translation>
    </message>
    <message>
        <source>radius</source>
        <translation>半径</translation>
    </message>
    <message>
        <source>most typical row</source>
        <translation>最典型的行</translation>
    </message>
    <message>
        <source>medoid row</source>
        <translation>中心点所在行</translation>
    </message>
    <message>
        <source>farthest row</source>
        <translation>最远的行</translation>
    </message>
    <message>
        <source>Clusters</source>
        <translation>各簇概况</translation>
    </message>
    <message>
        <source>{rows} and {count} more</source>
        <translation>{rows}，另有 {count} 行</translation>
    </message>
    <message>
        <source>members</source>
        <translation>成员</translation>
    </message>
    <message>
        <source>Nearest to the centre first. The labelled rows give every row&apos;s cluster.</source>
        <translation>离中心最近的排在最前。每一行所属的簇见“带簇标签的数据”。</translation>
    </message>
    <message>
        <source>Known classes</source>
        <translation>已知类别</translation>
    </message>
    <message>
        <source>Best found</source>
        <translation>已知最佳</translation>
    </message>
    <message>
        <source>Final J by start</source>
        <translation>各初始化方法的最终 J</translation>
    </message>
    <message>
        <source>start</source>
        <translation>初始化方法</translation>
    </message>
    <message>
        <source>reach the best (%)</source>
        <translation>达到最佳（%）</translation>
    </message>
    <message>
        <source>mean iterations</source>
        <translation>平均迭代次数</translation>
    </message>
    <message>
        <source>median J</source>
        <translation>J 的中位数</translation>
    </message>
    <message>
        <source>worst J</source>
        <translation>最差的 J</translation>
    </message>
    <message>
        <source>runs</source>
        <translation>运行次数</translation>
    </message>
    <message>
        <source>Starts</source>
        <translation>初始化比较</translation>
    </message>
    <message>
        <source>This run</source>
        <translation>本次运行</translation>
    </message>
    <message>
        <source>Pinned run</source>
        <translation>已固定的运行</translation>
    </message>
    <message>
        <source>{measure} by iteration</source>
        <translation>{measure} 随迭代的变化</translation>
    </message>
    <message>
        <source>Iteration</source>
        <translation>迭代次数</translation>
    </message>
    <message>
        <source>Steps taken</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>No later try did better</source>
        <translation>之后的尝试均未更优</translation>
    </message>
    <message>
        <source>Improvement</source>
        <translation>改进次数</translation>
    </message>
    <message>
        <source>J during Find best</source>
        <translation>寻找最佳过程中的 J</translation>
    </message>
    <message>
        <source>Elbow: k = {k}</source>
        <translation>肘部：k = {k}</translation>
    </message>
    <message>
        <source>J against k</source>
        <translation>J 随 k 的变化</translation>
    </message>
    <message>
        <source>J and its elbow</source>
        <translation>J 与肘部</translation>
    </message>
    <message>
        <source>J below the chord</source>
        <translation>J 低于弦的距离</translation>
    </message>
    <message>
        <source>Ratio of falls</source>
        <translation>降幅比</translation>
    </message>
    <message>
        <source>Gap statistic</source>
        <translation>Gap 统计量</translation>
    </message>
    <message>
        <source>Silhouette vs noise</source>
        <translation>轮廓系数对比噪声</translation>
    </message>
    <message>
        <source>J always falls as k grows. After the elbow, more clusters gain little.</source>
        <translation>k 增大时 J 总会下降。过了肘部，再增加簇收效甚微。</translation>
    </message>
    <message>
        <source>How far J lies below the line between its curve&apos;s ends. Higher is better.</source>
        <translation>J 低于曲线两端连线的距离。越高越好。</translation>
    </message>
    <message>
        <source>J&apos;s fall on the way to k, over the steepest fall after it. Higher is better.</source>
        <translation>J 到达 k 时的降幅，除以其后最大的降幅。越高越好。</translation>
    </message>
    <message>
        <source>How far log J lies below that of uniform noise. It picks the smallest k within one standard error of the highest.</source>
        <translation>log J 比均匀噪声的低多少。它选择与最高值相差不超过一个标准误的最小 k。</translation>
    </message>
    <message>
        <source>How far the silhouette exceeds that of noise like the data, in standard deviations. Above 3 is evidence for clusters.</source>
        <translation>轮廓系数比与数据相仿的噪声高出多少个标准差。高于 3 即是存在簇的证据。</translation>
    </message>
    <message>
        <source>How much nearer the rows are to their own cluster than to the next. Higher is better.</source>
        <translation>各行离本簇比离最近的其他簇近多少。越高越好。</translation>
    </message>
    <message>
        <source>The variance between clusters over that within. Higher is better.</source>
        <translation>簇间方差除以簇内方差。越高越好。</translation>
    </message>
    <message>
        <source>How wide the clusters are for their distance apart. Lower is better.</source>
        <translation>簇的宽度与簇间距离之比。越低越好。</translation>
    </message>
    <message>
        <source>b ÷ J. It keeps rising with k, so it picks none.</source>
        <translation>b ÷ J。它随 k 不断上升，因此不参与选择。</translation>
    </message>
    <message>
        <source>{criterion} against k</source>
        <translation>{criterion} 随 k 的变化</translation>
    </message>
    <message>
        <source>Row {row}</source>
        <translation>第 {row} 行</translation>
    </message>
    <message>
        <source>Cluster {name}</source>
        <translation>簇 {name}</translation>
    </message>
    <message>
        <source>Centre {name}</source>
        <translation>中心 {name}</translation>
    </message>
    <message>
        <source>Points: {count}</source>
        <translation>点数：{count}</translation>
    </message>
    <message>
        <source>With the assignment held, Σ‖x − c‖² = Σ‖x − m‖² + n‖c − m‖² in each cluster, because Σ(x − m) = 0 about the mean m. So J = {least} + {extra} = {J}, and is least at c = m.</source>
        <translation>保持分配不变时，对均值 m 有 Σ(x − m) = 0，故每个簇内 Σ‖x − c‖² = Σ‖x − m‖² + n‖c − m‖²。因此 J = {least} + {extra} = {J}，且在 c = m 时最小。</translation>
    </message>
    <message>
        <source>mean</source>
        <translation>均值</translation>
    </message>
    <message>
        <source>J with the assignment held</source>
        <translation>保持分配不变时的 J</translation>
    </message>
    <message>
        <source>Distance of centre {cluster} from its mean</source>
        <translation>中心 {cluster} 到该簇均值的距离</translation>
    </message>
    <message>
        <source>Each centre moved to the mean of its points.</source>
        <translation>各中心移到本簇各点的均值处。</translation>
    </message>
    <message>
        <source>Each centre moved to the median of its points.</source>
        <translation>各中心移到本簇各点的中位数处。</translation>
    </message>
    <message>
        <source>Each centre turned to the mean direction of its points.</source>
        <translation>各中心转向本簇各点的平均方向。</translation>
    </message>
    <message>
        <source>Each centre took the commonest values of its points.</source>
        <translation>各中心取本簇各点的众数。</translation>
    </message>
    <message>
        <source>Each centre took the means and commonest values of its points.</source>
        <translation>各中心取本簇各点的均值和众数。</translation>
    </message>
    <message>
        <source>{step}, row {row}</source>
        <translation>{step}，第 {row} 行</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>初始化</translation>
    </message>
    <message>
        <source>Iteration {number}, assign</source>
        <translation>第 {number} 次迭代（分配）</translation>
    </message>
    <message>
        <source>Iteration {number}, update</source>
        <translation>第 {number} 次迭代（更新）</translation>
    </message>
    <message>
        <source>Iteration {number}</source>
        <translation>第 {number} 次迭代</translation>
    </message>
    <message>
        <source>The function {name}</source>
        <translation>函数 {name}</translation>
    </message>
    <message>
        <source>Given centres</source>
        <translation>给定的中心</translation>
    </message>
    <message>
        <source>Rows {rows}</source>
        <translation>行 {rows}</translation>
    </message>
    <message>
        <source>The given partition has J = {J} and a mean silhouette of {silhouette}.</source>
        <translation>给定划分的 J = {J}，平均轮廓系数为 {silhouette}。</translation>
    </message>
    <message>
        <source>The clusters are as given, and each has its centre.</source>
        <translation>各簇按给定划分，并已求出中心。</translation>
    </message>
    <message>
        <source>Mean silhouette: {value}.</source>
        <translation>平均轮廓系数：{value}。</translation>
    </message>
    <message>
        <source>The centres are placed ({rule}).</source>
        <translation>已选定初始聚类中心（{rule}）。</translation>
    </message>
    <message>
        <source>This is the best clustering that the search found.</source>
        <translation>这是搜索找到的最佳聚类。</translation>
    </message>
    <message>
        <source>{step}: {what} J = {J}</source>
        <translation>{step}：{what}J = {J}</translation>
    </message>
    <message>
        <source>Nothing changed, so the run has converged.</source>
        <translation>没有任何变化，算法已收敛。</translation>
    </message>
    <message>
        <source>{measure} dropped by at most {tolerance}, so the run has converged.</source>
        <translation>{measure} 的降幅不超过 {tolerance}，算法已收敛。</translation>
    </message>
    <message>
        <source>The centres are back where they were before, so the run would never converge.</source>
        <translation>中心回到了先前的位置，运行永远不会收敛。</translation>
    </message>
    <message>
        <source>The run stopped at the iteration cap, not converged.</source>
        <translation>已达最大迭代次数，运行停止，尚未收敛。</translation>
    </message>
    <message>
        <source>Not converged: the run goes round in a circle.</source>
        <translation>未收敛：运行陷入了循环。</translation>
    </message>
    <message>
        <source>The run has not finished.</source>
        <translation>运行尚未结束。</translation>
    </message>
    <message>
        <source>Each point joined its nearest centre.</source>
        <translation>每个点都已分配给最近的中心。</translation>
    </message>
    <message>
        <source>Points that changed cluster with the previous swap: {count}. No more change now.</source>
        <translation>上一次交换使 {count} 个点换了簇。现在没有点再变动。</translation>
    </message>
    <message>
        <source>No point changed cluster.</source>
        <translation>没有点改变所属的簇。</translation>
    </message>
    <message>
        <source>1 point changed cluster.</source>
        <translation>有 1 个点改变了所属的簇。</translation>
    </message>
    <message>
        <source>{count} points changed cluster.</source>
        <translation>有 {count} 个点改变了所属的簇。</translation>
    </message>
    <message>
        <source>{count} empty clusters each took a far point.</source>
        <translation>{count} 个空簇各接收了一个远处的点。</translation>
    </message>
    <message>
        <source>Cluster {cluster} was empty, and took row {row}, the farthest from its centre.</source>
        <translation>簇 {cluster} 为空，于是接收了离所属中心最远的第 {row} 行。</translation>
    </message>
    <message>
        <source>No swap lowers J.</source>
        <translation>任何交换都不能降低 J。</translation>
    </message>
    <message>
        <source>The best swap: row {new} replaced row {old} as medoid {cluster}.</source>
        <translation>最佳交换：第 {new} 行取代第 {old} 行，成为中心点 {cluster}。</translation>
    </message>
    <message>
        <source>It moved no point to another cluster.</source>
        <translation>没有点因此换簇。</translation>
    </message>
    <message>
        <source>It moved 1 point to another cluster.</source>
        <translation>有 1 个点因此换了簇。</translation>
    </message>
    <message>
        <source>It moved {count} points to another cluster.</source>
        <translation>有 {count} 个点因此换了簇。</translation>
    </message>
    <message>
        <source>Silhouette: mean about {value}, estimated from a sample</source>
        <translation>轮廓系数：均值约为 {value}（抽样估计）</translation>
    </message>
    <message>
        <source>Silhouette: mean {value}</source>
        <translation>轮廓系数：均值为 {value}</translation>
    </message>
    <message>
        <source>{column} by cluster</source>
        <translation>各簇的 {column}</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>簇</translation>
    </message>
    <message>
        <source>Box plots by cluster</source>
        <translation>各簇箱线图</translation>
    </message>
    <message>
        <source>Value (z-score)</source>
        <translation>数值（z 分数）</translation>
    </message>
    <message>
        <source>The {shown} of {count} columns that set clusters apart most</source>
        <translation>{count} 列中最能区分各簇的 {shown} 列</translation>
    </message>
    <message>
        <source>Silhouette</source>
        <translation>轮廓系数</translation>
    </message>
    <message>
        <source>Profile: each cluster&apos;s mean in each column</source>
        <translation>簇画像：各簇在每一列的均值</translation>
    </message>
    <message>
        <source>Profile: the {shown} of {count} columns that set clusters apart most</source>
        <translation>簇画像：{count} 列中最能区分各簇的 {shown} 列</translation>
    </message>
    <message>
        <source>Mean (z-score)</source>
        <translation>均值（z 分数）</translation>
    </message>
    <message>
        <source>Mean (data units)</source>
        <translation>均值（原始单位）</translation>
    </message>
    <message>
        <source>Cluster centres, shaded by z-score</source>
        <translation>聚类中心（按 z 分数着色）</translation>
    </message>
    <message>
        <source>Cluster centres in the {shown} of {count} columns that set them apart most</source>
        <translation>聚类中心：{count} 列中最能区分各簇的 {shown} 列</translation>
    </message>
    <message>
        <source>(blank)</source>
        <translation>（空白）</translation>
    </message>
    <message>
        <source>Category shares: {column}</source>
        <translation>类别占比：{column}</translation>
    </message>
    <message>
        <source>(the commonest {shown} of {count})</source>
        <translation>（{count} 个中最常见的 {shown} 个）</translation>
    </message>
    <message>
        <source>Rows (%)</source>
        <translation>行数占比（%）</translation>
    </message>
    <message>
        <source>{name} (log scale)</source>
        <translation>{name}（对数刻度）</translation>
    </message>
    <message>
        <source>Component {number} ({share} of variance)</source>
        <translation>主成分 {number}（方差贡献率 {share}）</translation>
    </message>
    <message>
        <source>Coordinate {number} (classical scaling)</source>
        <translation>坐标 {number}（经典多维标度）</translation>
    </message>
    <message>
        <source>Coordinate {number}</source>
        <translation>坐标 {number}</translation>
    </message>
    <message>
        <source>Component {number}</source>
        <translation>主成分 {number}</translation>
    </message>
    <message>
        <source>Not converged: the run stopped at the iteration cap.</source>
        <translation>未收敛：运行因达到最大迭代次数而停止。</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>聚类中心</translation>
    </message>
    <message>
        <source>Clusters on the principal components, with each column&apos;s loadings</source>
        <translation>主成分平面上的各簇及各列的载荷</translation>
    </message>
    <message>
        <source>Clusters on the principal components, with the {shown} largest of {count} loadings</source>
        <translation>主成分平面上的各簇及 {count} 个载荷中最大的 {shown} 个</translation>
    </message>
    <message>
        <source>Earlier position</source>
        <translation>先前位置</translation>
    </message>
    <message>
        <source>{method} clustering of {rows} rows: k = {k}, J = {J}</source>
        <translation>{rows} 行数据的 {method} 聚类：k = {k}，J = {J}</translation>
    </message>
    <message>
        <source>Calinski–Harabasz</source>
        <translation>Calinski–Harabasz</translation>
    </message>
    <message>
        <source>Davies–Bouldin</source>
        <translation>Davies–Bouldin</translation>
    </message>
    <message>
        <source>b/w</source>
        <translation>b/w</translation>
    </message>
    <message>
        <source>Partition coefficient</source>
        <translation>划分系数</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>数据点</translation>
    </message>
    <message>
        <source>cluster name</source>
        <translation>簇名称</translation>
    </message>
    <message>
        <source>silhouette</source>
        <translation>轮廓系数</translation>
    </message>
    <message>
        <source>unfinished run</source>
        <translation>未完成的运行</translation>
    </message>
    <message>
        <source>iteration</source>
        <translation>迭代</translation>
    </message>
    <message>
        <source>points changed</source>
        <translation>换簇点数</translation>
    </message>
    <message>
        <source>points moved by the swap</source>
        <translation>因交换而换簇的点数</translation>
    </message>
    <message>
        <source>after row</source>
        <translation>考察的行</translation>
    </message>
    <message>
        <source>Centres by iteration</source>
        <translation>各次迭代的聚类中心</translation>
    </message>
    <message>
        <source>Standard error</source>
        <translation>标准误</translation>
    </message>
    <message>
        <source>Choose k</source>
        <translation>选择 k</translation>
    </message>
    <message>
        <source>sum of unsquared distances</source>
        <translation>距离之和（不取平方）</translation>
    </message>
    <message>
        <source>partition coefficient: 1 for sharp clusters, 1 ÷ k for none</source>
        <translation>划分系数：各簇界限分明时为 1，毫无区分时为 1 ÷ k</translation>
    </message>
    <message>
        <source>sum of squared distances between all pairs of centres</source>
        <translation>各中心两两之间的距离平方和</translation>
    </message>
    <message>
        <source>b over w, where w is J. It has no upper limit, and is not R²</source>
        <translation>b 除以 w，w 即 J。它没有上限，不是 R²</translation>
    </message>
    <message>
        <source>b ÷ J, not R²</source>
        <translation>b ÷ J，不是 R²</translation>
    </message>
    <message>
        <source>share of the total sum of squares that lies between clusters</source>
        <translation>簇间平方和占总平方和的比例</translation>
    </message>
    <message>
        <source>between ÷ total</source>
        <translation>簇间 ÷ 总平方和</translation>
    </message>
    <message>
        <source>Too few rows are left. Fill the gaps, or ignore that column.</source>
        <translation>剩下的行太少。请填补缺失值，或忽略该列。</translation>
    </message>
    <message>
        <source>Every row has a gap in a feature. Fill the gaps, or ignore that column.</source>
        <translation>每一行都有特征缺失。请填补缺失值，或忽略该列。</translation>
    </message>
    <message>
        <source>Every row is excluded. Include some again.</source>
        <translation>所有行都已排除。请重新纳入一些行。</translation>
    </message>
    <message>
        <source>There are no points yet. Draw some, paste a table or open a file.</source>
        <translation>还没有数据点。请画一些点、粘贴表格或打开文件。</translation>
    </message>
    <message>
        <source>Rises in every row, as a key or a row number does, but is clustered: {names}.</source>
        <translation>逐行递增，像是编号或行号，但参与了聚类：{names}。</translation>
    </message>
    <message>
        <source>Clustered as amounts, though the numbers look like codes: {names}.</source>
        <translation>这些数字像是代码，却按数量参与了聚类：{names}。</translation>
    </message>
    <message>
        <source>Clustered as an amount, though it looks like a known class: {names}.</source>
        <translation>像是已知类别，却按数量参与了聚类：{names}。</translation>
    </message>
    <message>
        <source>Sums of other columns, which therefore count twice: {names}.</source>
        <translation>以下列是其他列之和，因此被重复计算：{names}。</translation>
    </message>
    <message>
        <source>Totals or means of other rows are set aside: line {lines}.</source>
        <translation>文件第 {lines} 行是其他行的合计或均值，未作为数据。</translation>
    </message>
    <message>
        <source>Each different number counts as a category in: {names}.</source>
        <translation>以下各列中，每个不同的数值都算作一个类别：{names}。</translation>
    </message>
    <message>
        <source>J and distances are in the scaled space; centres are in data units.</source>
        <translation>J 和距离按缩放后的数据计算；聚类中心使用原始单位。</translation>
    </message>
    <message>
        <source>The picture is large, so one pixel in each square of {side} × {side} is clustered. The palette, the error and the exported picture take in every pixel.</source>
        <translation>图片较大，因此每个 {side} × {side} 的方块只取一个像素参与聚类。调色板、误差和导出的图片涵盖全部像素。</translation>
    </message>
    <message>
        <source>Transparent pixels are not clustered, and stay transparent.</source>
        <translation>透明像素不参与聚类，并保持透明。</translation>
    </message>
    <message>
        <source>Skewed, so a few large values decide the clusters: {names}.</source>
        <translation>这些列分布偏斜，少数大值会左右聚类：{names}。</translation>
    </message>
    <message>
        <source>Row “{name}” is the sum of the other rows, but is clustered.</source>
        <translation>“{name}”行是其他各行之和，但参与了聚类。</translation>
    </message>
    <message>
        <source>There is no method “{name}”. Choose from {names}.</source>
        <translation>没有“{name}”这种方法。可选：{names}。</translation>
    </message>
    <message>
        <source>The range of k is empty. Give one such as 1..10.</source>
        <translation>k 的范围为空。请给出一个范围，如 1..10。</translation>
    </message>
    <message>
        <source>Each point is about to join the centre that is marked in its row.</source>
        <translation>每个点即将分配给所在行中标出的中心。</translation>
    </message>
    <message>
        <source>The table and J use the scaled values; the centres below are in data units.</source>
        <translation>表格和 J 使用缩放后的数值；下方的聚类中心使用数据的原始单位。</translation>
    </message>
    <message>
        <source>The distances are to {centres}.</source>
        <translation>距离是到以下中心的：{centres}。</translation>
    </message>
    <message>
        <source>The pass goes on with the next row.</source>
        <translation>本遍扫描继续考察下一行。</translation>
    </message>
    <message>
        <source>{measure} rose by {now} − {before} = {drop}.</source>
        <translation>{measure} 上升了 {now} − {before} = {drop}。</translation>
    </message>
    <message>
        <source>{measure} dropped by {before} − {now} = {drop}.</source>
        <translation>{measure} 下降了 {before} − {now} = {drop}。</translation>
    </message>
    <message>
        <source>The clustering changed in this iteration, so the run goes on.</source>
        <translation>本次迭代改变了聚类结果，因此继续迭代。</translation>
    </message>
    <message>
        <source>tie: lowest wins</source>
        <translation>距离相等：取编号最小者</translation>
    </message>
    <message>
        <source>taken by the empty cluster</source>
        <translation>被空簇接收</translation>
    </message>
    <message>
        <source>A whole pass moved no row, so the run has converged.</source>
        <translation>完整扫描一遍后没有任何行移动，运行已收敛。</translation>
    </message>
    <message>
        <source>Each point begins in the cluster that was given.</source>
        <translation>每个点从给定的簇开始。</translation>
    </message>
    <message>
        <source>The rows were visited in order. Rows that moved: {count}.</source>
        <translation>已依次考察各行。移动的行数：{count}。</translation>
    </message>
    <message>
        <source>Row {row} stays in its cluster.</source>
        <translation>第 {row} 行留在原来的簇。</translation>
    </message>
    <message>
        <source>Row {row} moves from cluster {old} to cluster {new}.</source>
        <translation>第 {row} 行从簇 {old} 移到簇 {new}。</translation>
    </message>
    <message>
        <source>A move updates both means at once.</source>
        <translation>每次移动都立即更新两个均值。</translation>
    </message>
    <message>
        <source>Row {row}: {d} to each centre = {values}</source>
        <translation>第 {row} 行：到各中心的 {d} = {values}</translation>
    </message>
    <message>
        <source>changed from {cluster}</source>
        <translation>原属簇 {cluster}</translation>
    </message>
    <message>
        <source>{d} to c{j}</source>
        <translation>到 c{j} 的 {d}</translation>
    </message>
    <message>
        <source>note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Distances</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>J if it replaces row {row}</source>
        <translation>取代第 {row} 行后的 J</translation>
    </message>
    <message>
        <source>Swaps weighed</source>
        <translation>候选交换</translation>
    </message>
    <message>
        <source>row</source>
        <translation>行</translation>
    </message>
    <message>
        <source>For an exercise, {name} must be from {least} to {most}.</source>
        <translation>出题时，{name} 必须在 {least} 到 {most} 之间。</translation>
    </message>
    <message>
        <source>An exercise needs two points for each cluster. Add points or lower k.</source>
        <translation>练习题的每个簇至少需要两个点。请增加点数或减小 k。</translation>
    </message>
    <message>
        <source>No exercise without ties was found. Try other numbers of points or k.</source>
        <translation>未能找到没有距离并列的题目。请换一个点数或 k。</translation>
    </message>
    <message>
        <source>point</source>
        <translation>点</translation>
    </message>
    <message>
        <source>Variant {number}</source>
        <translation>第 {number} 套</translation>
    </message>
    <message>
        <source>Given centres fix k, so a sweep cannot use them. Choose a start rule.</source>
        <translation>给定的中心已确定了 k，不能用于遍历 k。请选择一种初始化方法。</translation>
    </message>
    <message>
        <source>The option {name} cannot be “{value}”.</source>
        <translation>选项 {name} 不能是“{value}”。</translation>
    </message>
    <message>
        <source>There is no option “{name}”. Choose from {names}.</source>
        <translation>没有“{name}”这个选项。可选：{names}。</translation>
    </message>
    <message>
        <source>k is {k}, but the number of centres given is {count}.</source>
        <translation>k 为 {k}，但给出了 {count} 个中心。</translation>
    </message>
    <message>
        <source>Say how many clusters to make, such as k = 3.</source>
        <translation>请指定簇的个数，如 k = 3。</translation>
    </message>
    <message>
        <source>Give one start: a rule, centres, rows or labels.</source>
        <translation>初始化方式只能给出一种：规则、中心、行或标签。</translation>
    </message>
    <message>
        <source>The table is square and symmetric, with zeros on its diagonal. If it holds distances, give the distance “matrix”; if coordinates, “{name}”.</source>
        <translation>此表是对角线为 0 的对称方阵。若其中是距离，请把 distance 设为“matrix”；若是坐标，请设为“{name}”。</translation>
    </message>
    <message>
        <source>There is no start “{name}”. Choose from {names}.</source>
        <translation>没有“{name}”这种初始化方法。可选：{names}。</translation>
    </message>
    <message>
        <source>Give the values of k as a range or a list, such as range(1, 11).</source>
        <translation>请用范围或列表给出 k 的取值，如 range(1, 11)。</translation>
    </message>
    <message>
        <source>Give the starting centres as rows of one length, one for each cluster.</source>
        <translation>请按行给出初始聚类中心，每簇一行，各行长度相同。</translation>
    </message>
    <message>
        <source>The data must be rows of equal length that hold real numbers or words, like a table.</source>
        <translation>数据必须像表格一样，各行等长，内容为实数或文字。</translation>
    </message>
    <message>
        <source>Cannot write “{path}”: {cause}. Choose another name or folder.</source>
        <translation>无法写入“{path}”：{cause}。请换一个名称或文件夹。</translation>
    </message>
    <message>
        <source>“{text}” may mean {first} or {second}. Type one of those.</source>
        <translation>“{text}”可能是 {first}，也可能是 {second}。请输入其中之一。</translation>
    </message>
    <message>
        <source>“{cell}” may mean {first} or {second}. Choose the decimal mark.</source>
        <translation>“{cell}”可能是 {first}，也可能是 {second}。请选择小数点符号。</translation>
    </message>
    <message>
        <source>The cells could be separated in more than one way. Choose the separator.</source>
        <translation>单元格有不止一种分隔方式。请选择分隔符。</translation>
    </message>
    <message>
        <source>These cells reach past the last column. Paste them further left.</source>
        <translation>这些单元格超出了最后一列。请粘贴到更靠左的位置。</translation>
    </message>
    <message>
        <source>“{word}” is not a finite number, and column “{name}” is a numeric feature. Type a number or leave the cell blank.</source>
        <translation>“{word}”不是有限数值，而“{name}”列是数值特征。请输入数值或留空。</translation>
    </message>
    <message>
        <source>A column needs a name. Type one.</source>
        <translation>列名不能为空。请输入名称。</translation>
    </message>
    <message>
        <source>There is a column “{name}” already. Choose another name.</source>
        <translation>已有名为“{name}”的列。请换一个名称。</translation>
    </message>
    <message>
        <source>Homework: ten points</source>
        <translation>作业：十个点</translation>
    </message>
    <message>
        <source>Ten points, with the first three as the starting centres. Row 4 ties in the first iteration and joins cluster 1.</source>
        <translation>共十个点，以前三个为初始聚类中心。第 1 次迭代中，第 4 行出现距离相等的情况，归入簇 1。</translation>
    </message>
    <message>
        <source>Lab: eight points</source>
        <translation>实验：八个点</translation>
    </message>
    <message>
        <source>Both centres start in the same group, at (4, 3) and (5, 3). The run stops when E drops by 0.1 or less.</source>
        <translation>两个初始中心 (4, 3) 和 (5, 3) 位于同一组。E 的降幅不超过 0.1 时停止。</translation>
    </message>
    <message>
        <source>Four corners</source>
        <translation>四个角</translation>
    </message>
    <message>
        <source>Four tight groups, with starts drawn anywhere in the bounding box. Try other seeds: many leave a cluster empty, and the run repairs it.</source>
        <translation>四组紧密的点，初始中心在数据范围内随机选取。试试其他随机种子：不少种子会产生空簇，算法会自动修复。</translation>
    </message>
    <message>
        <source>Fruit: categories by hand</source>
        <translation>水果：手算类别数据</translation>
    </message>
    <message>
        <source>Eight fruits for k-modes, with the first two as the starting centres. The distance counts mismatches. Sweet, sour and bland compete for each mode, and J ends at 6.</source>
        <translation>用 k-modes 对八个水果聚类，以前两个为初始聚类中心。距离是不匹配的属性个数。各簇的众数在甜（sweet）、酸（sour）、淡（bland）之间产生，J 最终为 6。</translation>
    </message>
    <message>
        <source>A bad start</source>
        <translation>糟糕的初始中心</translation>
    </message>
    <message>
        <source>All three centres start in the left group. Two stay there, and the third has to cover both groups on the right. Run it and pin it, then choose the start k-means++: J ends at less than a third.</source>
        <translation>三个初始中心都在左边一组。其中两个留在那里，第三个只好兼顾右边两组。运行并固定本次运行，再把初始化改为 k-means++：最终的 J 不到原来的三分之一。</translation>
    </message>
    <message>
        <source>An emptied cluster</source>
        <translation>出现空簇</translation>
    </message>
    <message>
        <source>Centre 2 starts between the groups with two points, and loses both in iteration 2. An empty cluster has no mean, so it takes the point farthest from its own centre.</source>
        <translation>中心 2 起初位于两组之间，分到两个点，到第 2 次迭代时全部失去。空簇没有均值，于是接收离所属中心最远的那个点。</translation>
    </message>
    <message>
        <source>The wrong k</source>
        <translation>选错了 k</translation>
    </message>
    <message>
        <source>There are five groups, but k is 3, and k-means merges groups without complaint. The elbow is at 5: click it, and press Find best.</source>
        <translation>数据有五组，k 却是 3，k-means 会把几组合并而不作任何提示。肘部在 5 处：单击它，再按“寻找最佳”。</translation>
    </message>
    <message>
        <source>Two moons</source>
        <translation>双月形</translation>
    </message>
    <message>
        <source>The border between two centres is always a straight line, so even the best clustering cuts across both moons. The marker shapes show the true groups.</source>
        <translation>两个中心之间的分界总是直线，所以即使是最佳聚类，也会把两个月牙切开。标记的形状表示真实分组。</translation>
    </message>
    <message>
        <source>Unequal sizes</source>
        <translation>大小悬殊的簇</translation>
    </message>
    <message>
        <source>The centres start in exactly the right places. Run it: the border lies halfway between them, so the small group&apos;s centre takes more and more of the large group.</source>
        <translation>初始中心恰好在正确的位置。运行看看：分界位于两个中心的正中间，于是小组的中心从大组夺走越来越多的点。</translation>
    </message>
    <message>
        <source>An outlier: mean and medoid</source>
        <translation>离群点：均值与中心点</translation>
    </message>
    <message>
        <source>One far point drags centre 2 out of its group, from (10, 2) to (11, 4). Under More, choose the method k-medoids: its centre is one of the points, and stays at (10, 2).</source>
        <translation>一个远处的点把中心 2 从 (10, 2) 拉到 (11, 4)，使它偏离了所在的组。在“更多”中把方法改为 k-medoids：它的中心必须是某个数据点，因此留在 (10, 2)。</translation>
    </message>
    <message>
        <source>Unscaled columns</source>
        <translation>未缩放的列</translation>
    </message>
    <message>
        <source>The groups differ in age, but incomes are far larger numbers, so k-means splits by income alone. Press Standardise and then Find best, and it splits by age.</source>
        <translation>各组的差别在于年龄（age），但收入（income）的数值大得多，所以 k-means 只按收入划分。依次按“标准化”和“寻找最佳”，就会按年龄划分。</translation>
    </message>
    <message>
        <source>Why the centre is the mean</source>
        <translation>为什么聚类中心是均值</translation>
    </message>
    <message>
        <source>The assignment is held. Drag the star anywhere: J rises by n times the squared distance from the mean, so the mean is the one place where J is least.</source>
        <translation>分配保持不变。把星标拖到任意位置：J 的增量等于它到均值距离平方的 n 倍，所以只有在均值处 J 才最小。</translation>
    </message>
    <message>
        <source>Sequential updates</source>
        <translation>逐行更新</translation>
    </message>
    <message>
        <source>After the first iteration, each Step visits one row. Watch rows 2 and 4: each move shifts both centres at once, so row 5 follows in the same pass. With batch updates, it waits for a later iteration.</source>
        <translation>第一次迭代之后，每一步只考察一行。留意第 2 行和第 4 行：每次移动都让两个中心立即改变，所以第 5 行在同一遍中就跟了过去。若用批量更新，它要等到之后的迭代。</translation>
    </message>
    <message>
        <source>Fuzzy memberships</source>
        <translation>模糊隶属度</translation>
    </message>
    <message>
        <source>Every point belongs to both clusters, by a share. Step, and watch the bridge: it pales towards its middle point, which ends half and half. Then try m = 1.2 and m = 4.</source>
        <translation>每个点都按一定比例同时属于两个簇。逐步运行，留意中间的“桥”：越靠近中点颜色越淡，中点最终各占一半。再试试 m = 1.2 和 m = 4。</translation>
    </message>
    <message>
        <source>Bisecting: one split at a time</source>
        <translation>二分法：每次分裂一个簇</translation>
    </message>
    <message>
        <source>Each Step makes the split that lowers J most, and the tree grows. Watch the middle group: the first split cuts it in two, and no later one can mend that. k-means with Find best keeps it whole.</source>
        <translation>每一步都做使 J 下降最多的分裂，树随之生长。留意中间那一组：第一次分裂把它切成两半，之后的分裂无法弥补。k-means 的最优结果则让它保持完整。</translation>
    </message>
    <message>
        <source>Iris flowers</source>
        <translation>鸢尾花</translation>
    </message>
    <message>
        <source>Four measurements of 150 flowers of three species, two of which overlap. Collected by Anderson and published by Fisher (1936).</source>
        <translation>三种鸢尾共 150 朵花的四项测量值，其中两种相互重叠。由 Anderson 采集，Fisher（1936）发表。</translation>
    </message>
    <message>
        <source>Wines</source>
        <translation>葡萄酒</translation>
    </message>
    <message>
        <source>Thirteen measurements of 178 wines from three cultivars; unscaled, proline decides everything. By Forina and others, via the UCI Machine Learning Repository.</source>
        <translation>三个葡萄品种共 178 份酒样的十三项测量值；若不缩放，结果全由脯氨酸（proline）决定。由 Forina 等人提供，取自 UCI 机器学习库。</translation>
    </message>
    <message>
        <source>Palmer penguins</source>
        <translation>帕尔默企鹅</translation>
    </message>
    <message>
        <source>Bills, flippers and masses of 344 penguins of three species. Collected by Gorman and Palmer Station LTER, and published by Horst, Hill and Gorman (CC0).</source>
        <translation>三种共 344 只企鹅的喙、鳍肢和体重数据。由 Gorman 和帕尔默站 LTER 采集，Horst、Hill 和 Gorman 发布（CC0）。</translation>
    </message>
    <message>
        <source>Handwritten digits</source>
        <translation>手写数字</translation>
    </message>
    <message>
        <source>1,797 digits of 8 × 8 pixels, with a column for each pixel. Run it, and see the centres as pictures in Results. By Alpaydin and Kaynak, via the UCI Machine Learning Repository.</source>
        <translation>1,797 个 8 × 8 像素的数字，每个像素一列。运行后，可在“结果”中查看中心的图像。由 Alpaydin 和 Kaynak 提供，来自 UCI 机器学习库。</translation>
    </message>
    <message>
        <source>Photo: a cup of coffee</source>
        <translation>照片：一杯咖啡</translation>
    </message>
    <message>
        <source>Each pixel is a point of red, green and blue, and is repainted in its centre&apos;s colour. Step, then try other k. Photograph by Rachel Michetti (CC0).</source>
        <translation>每个像素是由红、绿、蓝构成的一个点，并用所属中心的颜色重绘。先单步运行，再试试其他 k。摄影：Rachel Michetti（CC0）。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>z-score</source>
        <translation>z 分数标准化</translation>
    </message>
    <message>
        <source>Min–max</source>
        <translation>最小–最大归一化</translation>
    </message>
    <message>
        <source>Robust</source>
        <translation>稳健缩放</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>均值</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>中位数</translation>
    </message>
    <message>
        <source>Each centre needs one value for each of these columns: {names}.</source>
        <translation>每个中心在以下各列都需要一个值：{names}。</translation>
    </message>
    <message>
        <source>Column “{name}” is logged, so a centre cannot be at {value}.</source>
        <translation>“{name}”列已取对数，中心不能位于 {value}。</translation>
    </message>
    <message>
        <source>One row has a gap in a feature and is left out.</source>
        <translation>有 1 行的特征含缺失值，已排除。</translation>
    </message>
    <message>
        <source>{count} rows have a gap in a feature and are left out.</source>
        <translation>有 {count} 行的特征含缺失值，已排除。</translation>
    </message>
    <message>
        <source>Rows with gaps filled with the column&apos;s median: {count}.</source>
        <translation>有 {count} 行的缺失值已用该列中位数填补。</translation>
    </message>
    <message>
        <source>One row has a gap, filled with the column&apos;s mean.</source>
        <translation>有 1 行含缺失值，已用该列的均值填补。</translation>
    </message>
    <message>
        <source>{count} rows have gaps, filled with the column&apos;s mean.</source>
        <translation>有 {count} 行含缺失值，已用所在列的均值填补。</translation>
    </message>
    <message>
        <source>The same in every row: {names}.</source>
        <translation>以下列在各行取值相同：{names}。</translation>
    </message>
    <message>
        <source>This method leaves out categories: {names}. k-prototypes would use them.</source>
        <translation>此方法不使用类别列：{names}。k-prototypes 可以使用它们。</translation>
    </message>
    <message>
        <source>There is no scaling “{name}”. Use one of: {all}.</source>
        <translation>没有“{name}”这种缩放方式。可选：{all}。</translation>
    </message>
    <message>
        <source>No numeric column is a feature. To cluster categories, choose the method k-modes.</source>
        <translation>特征中没有数值列。要对类别数据聚类，请选择 k-modes 方法。</translation>
    </message>
    <message>
        <source>No numeric column is a feature. Choose the columns to cluster.</source>
        <translation>特征中没有数值列。请选择要聚类的列。</translation>
    </message>
    <message>
        <source>Row {row} of column “{name}” holds “{word}”, which has no place in its order. Add it to the order, or treat it as missing.</source>
        <translation>“{name}”列第 {row} 行是“{word}”，不在已定的顺序中。请把它加入顺序，或当作缺失值。</translation>
    </message>
    <message>
        <source>Row {row} of column “{name}” holds “{word}”, which is not a number. Correct or clear the cell, or leave the column out.</source>
        <translation>“{name}”列第 {row} 行的“{word}”不是数值。请更正或清空该单元格，或排除该列。</translation>
    </message>
    <message>
        <source>Row {row} of column “{name}” holds “{word}”, which is infinite or too large to square. Correct or clear the cell, or leave the column out.</source>
        <translation>“{name}”列第 {row} 行的“{word}”是无穷大，或大到无法求平方。请更正或清空该单元格，或排除该列。</translation>
    </message>
    <message>
        <source>Row {row} of column “{name}” holds “{word}”, and a log needs 0 or more. Treat that value as missing, or leave the log off.</source>
        <translation>“{name}”列第 {row} 行是“{word}”，而取对数要求数值不小于 0。请把该值当作缺失值，或不取对数。</translation>
    </message>
    <message>
        <source>It has {count} such cells.</source>
        <translation>该列共有 {count} 个这样的单元格。</translation>
    </message>
    <message>
        <source>Column “{name}” needs a finite number, not “{word}”.</source>
        <translation>“{name}”列需要有限数值，不能是“{word}”。</translation>
    </message>
    <message>
        <source>Column “{name}” has no category “{word}”. Use one of: {words}.</source>
        <translation>“{name}”列中没有类别“{word}”。可选：{words}。</translation>
    </message>
    <message>
        <source>Blobs</source>
        <translation>团状</translation>
    </message>
    <message>
        <source>Stretched</source>
        <translation>拉长</translation>
    </message>
    <message>
        <source>Moons</source>
        <translation>月牙形</translation>
    </message>
    <message>
        <source>Rings</source>
        <translation>环形</translation>
    </message>
    <message>
        <source>Uniform</source>
        <translation>均匀分布</translation>
    </message>
    <message>
        <source>Outliers</source>
        <translation>含离群点</translation>
    </message>
    <message>
        <source>There is no shape “{name}”. Use one of: {all}.</source>
        <translation>没有“{name}”这种形状。可选：{all}。</translation>
    </message>
    <message>
        <source>Use at least one point, cluster and dimension, a seed from 0, and a spread from 0 to a million.</source>
        <translation>点数、簇数和维数至少为 1，随机种子不小于 0，分散程度须在 0 到一百万之间。</translation>
    </message>
    <message>
        <source>Use at most {most} clusters.</source>
        <translation>簇数最多为 {most}。</translation>
    </message>
    <message>
        <source>outlier</source>
        <translation>离群点</translation>
    </message>
    <message>
        <source>class</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Column “{name}” holds text, so it cannot be a numeric feature. Make it a category instead.</source>
        <translation>“{name}”列含有文本，不能作为数值特征。请改设为类别特征。</translation>
    </message>
    <message>
        <source>There are no rows of data: the table is empty. Choose another.</source>
        <translation>表格为空，没有数据行。请另选一个。</translation>
    </message>
    <message>
        <source>Line {line} holds no header. Choose another line, or 0 for none.</source>
        <translation>第 {line} 行没有表头。请另选一行，或用 0 表示无表头。</translation>
    </message>
    <message>
        <source>Line {line} has {count} names, but the rows have {width} cells. Say whether it is the header, or save the file with another separator.</source>
        <translation>第 {line} 行有 {count} 个名称，但数据行有 {width} 个单元格。请指明它是否为表头，或换一种分隔符保存文件。</translation>
    </message>
    <message>
        <source>“{cell}” may be one number with a decimal comma, or two numbers. Choose the decimal mark.</source>
        <translation>“{cell}”可能是以逗号作小数点的一个数，也可能是两个数。请选择小数点符号。</translation>
    </message>
    <message>
        <source>The table has more than {most:,} rows. Use a sample of them.</source>
        <translation>表格超过 {most:,} 行。请抽样后再使用。</translation>
    </message>
    <message>
        <source>The table has more than {most:,} columns. Use fewer of them.</source>
        <translation>表格超过 {most:,} 列。请减少列数。</translation>
    </message>
    <message>
        <source>The table has more than {most:,} cells. Use fewer rows or columns.</source>
        <translation>表格超过 {most:,} 个单元格。请减少行数或列数。</translation>
    </message>
    <message>
        <source>The picture has more than {most:,} pixels. Make it smaller first.</source>
        <translation>图片超过 {most:,} 个像素。请先缩小。</translation>
    </message>
    <message>
        <source>The file holds more than {most} GB when unpacked. Use fewer rows or columns.</source>
        <translation>文件解压后超过 {most} GB。请减少行数或列数。</translation>
    </message>
    <message>
        <source>Commas</source>
        <translation>逗号</translation>
    </message>
    <message>
        <source>Semicolons</source>
        <translation>分号</translation>
    </message>
    <message>
        <source>Tabs</source>
        <translation>制表符</translation>
    </message>
    <message>
        <source>Spaces</source>
        <translation>空格</translation>
    </message>
    <message>
        <source>Vertical bars</source>
        <translation>竖线</translation>
    </message>
    <message>
        <source>Full-width commas</source>
        <translation>全角逗号</translation>
    </message>
    <message>
        <source>UTF-8</source>
        <translation>UTF-8</translation>
    </message>
    <message>
        <source>UTF-16</source>
        <translation>UTF-16</translation>
    </message>
    <message>
        <source>GBK</source>
        <translation>GBK</translation>
    </message>
    <message>
        <source>Big5</source>
        <translation>Big5</translation>
    </message>
    <message>
        <source>Shift-JIS</source>
        <translation>Shift-JIS</translation>
    </message>
    <message>
        <source>Korean (CP949)</source>
        <translation>韩文（CP949）</translation>
    </message>
    <message>
        <source>Windows-1250</source>
        <translation>Windows-1250</translation>
    </message>
    <message>
        <source>Windows-1251</source>
        <translation>Windows-1251</translation>
    </message>
    <message>
        <source>Windows-1252</source>
        <translation>Windows-1252</translation>
    </message>
    <message>
        <source>Windows-1254</source>
        <translation>Windows-1254</translation>
    </message>
    <message>
        <source>The separator must be one character, such as a comma.</source>
        <translation>分隔符必须是单个字符，如逗号。</translation>
    </message>
    <message>
        <source>The decimal mark must be a point or a comma.</source>
        <translation>小数点符号必须是句点或逗号。</translation>
    </message>
    <message>
        <source>The header must be a line number from 1, or 0 for none.</source>
        <translation>表头须为从 1 开始的行号，或用 0 表示无表头。</translation>
    </message>
    <message>
        <source>Sheet “{name}”</source>
        <translation>工作表“{name}”</translation>
    </message>
    <message>
        <source>Table “{name}”</source>
        <translation>表格“{name}”</translation>
    </message>
    <message>
        <source>Separated by “{mark}”</source>
        <translation>以“{mark}”分隔</translation>
    </message>
    <message>
        <source>decimal commas</source>
        <translation>以逗号作小数点</translation>
    </message>
    <message>
        <source>rows and columns swapped</source>
        <translation>行列已互换</translation>
    </message>
    <message>
        <source>header in lines {first} to {last}</source>
        <translation>表头在第 {first} 至 {last} 行</translation>
    </message>
    <message>
        <source>header in line {line}</source>
        <translation>表头在第 {line} 行</translation>
    </message>
    <message>
        <source>no header</source>
        <translation>无表头</translation>
    </message>
    <message>
        <source>lines kept as rows: {lines}</source>
        <translation>保留为数据的行：{lines}</translation>
    </message>
    <message>
        <source>lines without data skipped: {count}</source>
        <translation>已跳过 {count} 个无数据行</translation>
    </message>
    <message>
        <source>No centres were given. Type them like this: 4,3; 5,3</source>
        <translation>未给出聚类中心。请按此格式输入：4,3; 5,3</translation>
    </message>
    <message>
        <source>“{cell}” may be one number or several. Write one number as {one}, and several as ({several}).</source>
        <translation>“{cell}”可能是一个数，也可能是几个数。一个数请写成 {one}，几个数请写成 ({several})。</translation>
    </message>
    <message>
        <source>Point {number} differs from the first in its number of values: {count} against {first}. Give each point the same number.</source>
        <translation>第 {number} 个点有 {count} 个值，而第 1 个点有 {first} 个。请使各点的值个数相同。</translation>
    </message>
    <message>
        <source>“{text}” is not a point. Write each point as numbers in brackets.</source>
        <translation>“{text}”不是一个点。请把每个点的坐标写在括号内。</translation>
    </message>
    <message>
        <source>“{name}” is damaged or is not a project. Open another copy.</source>
        <translation>“{name}”已损坏或不是项目文件。请打开其他副本。</translation>
    </message>
    <message>
        <source>The project is too large to open. Make one from a sample of the rows.</source>
        <translation>项目过大，无法打开。请抽取部分行另建项目。</translation>
    </message>
    <message>
        <source>A newer kmeans-gui saved this project. Update kmeans-gui to open it.</source>
        <translation>此项目由较新版本的 kmeans-gui 保存。请更新 kmeans-gui 后再打开。</translation>
    </message>
    <message>
        <source>“{name}” is damaged, or holds pickled objects, which are unsafe to load. Save it again as an array of numbers.</source>
        <translation>“{name}”已损坏，或含有无法安全加载的 pickle 对象。请重新保存为数值数组。</translation>
    </message>
    <message>
        <source>Reading Parquet needs an extra package. Install it with: pip install pyarrow</source>
        <translation>读取 Parquet 需要额外的软件包。安装命令：pip install pyarrow</translation>
    </message>
    <message>
        <source>Line {line} has a quotation mark that is never closed, or an enormous cell. Correct that line.</source>
        <translation>第 {line} 行有未闭合的引号，或有过大的单元格。请更正该行。</translation>
    </message>
    <message>
        <source>Line {line} has {count} cells, but the table has only {width} across. Correct that line, or choose another separator.</source>
        <translation>第 {line} 行有 {count} 个单元格，但表格只有 {width} 列。请更正该行，或另选分隔符。</translation>
    </message>
    <message>
        <source>The new table needs the columns that were clustered: {names}. It has: {others}.</source>
        <translation>新表格须包含参与聚类的列：{names}。它现有的列为：{others}。</translation>
    </message>
    <message>
        <source>There is no column “{name}”. Give a number from 1 to {count} or one of: {names}.</source>
        <translation>没有“{name}”这一列。请给出 1 到 {count} 的列号，或以下列名之一：{names}。</translation>
    </message>
    <message>
        <source>“{name}” is damaged, has a password or is no workbook. Save it as XLSX or CSV.</source>
        <translation>“{name}”已损坏、设有密码或不是工作簿。请另存为 XLSX 或 CSV。</translation>
    </message>
    <message>
        <source>There is no sheet “{name}”. Choose one of: {names}.</source>
        <translation>没有名为“{name}”的工作表。可选：{names}。</translation>
    </message>
    <message>
        <source>Cannot read “{path}”: {cause}. Check its name and permissions.</source>
        <translation>无法读取“{path}”：{cause}。请检查名称和权限。</translation>
    </message>
    <message>
        <source>“{name}” is damaged or cut short. Save or download it again.</source>
        <translation>“{name}”已损坏或不完整。请重新保存或下载。</translation>
    </message>
    <message>
        <source>This is a binary file, not a table. Save the data as CSV or XLSX.</source>
        <translation>这是二进制文件，不是表格。请将数据保存为 CSV 或 XLSX。</translation>
    </message>
    <message>
        <source>The file is not {encoding} text. Choose its encoding.</source>
        <translation>该文件不是 {encoding} 文本。请选择它的编码。</translation>
    </message>
    <message>
        <source>A line of the file is megabytes long. Put each row on its own line.</source>
        <translation>文件中有一行长达数 MB。请让每条数据各占一行。</translation>
    </message>
    <message>
        <source>Column “{name}” numbers the rows, so it is not a feature.</source>
        <translation>“{name}”列是行号，因此不作为特征。</translation>
    </message>
    <message>
        <source>Column “{name}” looks like a key, so it is not a feature.</source>
        <translation>“{name}”列看起来是标识符，因此不作为特征。</translation>
    </message>
    <message>
        <source>Column “{name}” holds codes with leading zeros or many digits, so it is not a feature.</source>
        <translation>“{name}”列是带前导零或位数很多的编号，因此不作为特征。</translation>
    </message>
    <message>
        <source>Column “{name}” holds dates, so it is not a feature.</source>
        <translation>“{name}”列是日期，因此不作为特征。</translation>
    </message>
    <message>
        <source>Column “{name}” looks like a known class, so it is not a feature.</source>
        <translation>“{name}”列看起来是已知类别，因此不作为特征。</translation>
    </message>
    <message>
        <source>Column “{name}” holds names or other text, so it is not a feature.</source>
        <translation>“{name}”列是名称或其他文本，因此不作为特征。</translation>
    </message>
    <message>
        <source>Column “{name}” is empty, so it is not a feature.</source>
        <translation>“{name}”列为空，因此不作为特征。</translation>
    </message>
    <message>
        <source>Column “{name}” holds lists or records, so its cells were not read.</source>
        <translation>列“{name}”含有列表或记录，因此未读取其内容。</translation>
    </message>
    <message>
        <source>Column “{name}” is from an earlier clustering, so it is not a feature.</source>
        <translation>“{name}”列来自以前的聚类结果，因此不作为特征。</translation>
    </message>
    <message>
        <source>Rows edited since the data was read: {count}.</source>
        <translation>读入数据后编辑过的行数：{count}。</translation>
    </message>
    <message>
        <source>Rows deleted since the data was read: {count}.</source>
        <translation>读入数据后删除的行数：{count}。</translation>
    </message>
    <message>
        <source>A row or centre that is all zeros has no direction for the cosine distance. Remove it, or change the scaling or the distance.</source>
        <translation>全为零的行或中心没有方向，无法计算余弦距离。请将其删除，或更改缩放方式或距离。</translation>
    </message>
    <message>
        <source>The distance function must return one finite number, 0 or more.</source>
        <translation>距离函数必须返回一个不小于 0 的有限数值。</translation>
    </message>
    <message>
        <source>In the manner of CLARA, swaps were shortlisted on a sample of {count} rows. J and the clusters are those of all rows.</source>
        <translation>仿照 CLARA，先在抽取的 {count} 行上筛选候选交换。J 和各簇仍按全部行计算。</translation>
    </message>
    <message>
        <source>{method} cannot use that distance. Choose one of: {names}.</source>
        <translation>{method} 不能使用该距离。可选：{names}。</translation>
    </message>
    <message>
        <source>{method} has no start called “{name}”. Choose one of: {names}.</source>
        <translation>{method} 没有名为“{name}”的初始化方法。可选：{names}。</translation>
    </message>
    <message>
        <source>The fuzziness must be above 1, and at most {most}.</source>
        <translation>模糊指数必须大于 1，且不超过 {most}。</translation>
    </message>
    <message>
        <source>{method} has no γ. Leave it out.</source>
        <translation>{method} 没有参数 γ，请将其去掉。</translation>
    </message>
    <message>
        <source>γ must be a number above 0.</source>
        <translation>γ 必须是大于 0 的数。</translation>
    </message>
    <message>
        <source>k-means</source>
        <translation>k-means</translation>
    </message>
    <message>
        <source>sum of squared distances</source>
        <translation>距离平方和</translation>
    </message>
    <message>
        <source>squared distance</source>
        <translation>距离的平方</translation>
    </message>
    <message>
        <source>k-medians</source>
        <translation>k-medians</translation>
    </message>
    <message>
        <source>sum of Manhattan distances</source>
        <translation>曼哈顿距离之和</translation>
    </message>
    <message>
        <source>Manhattan distance</source>
        <translation>曼哈顿距离</translation>
    </message>
    <message>
        <source>Spherical k-means</source>
        <translation>球面 k-means</translation>
    </message>
    <message>
        <source>sum of cosine distances</source>
        <translation>余弦距离之和</translation>
    </message>
    <message>
        <source>cosine distance</source>
        <translation>余弦距离</translation>
    </message>
    <message>
        <source>k-medoids (PAM)</source>
        <translation>k-medoids（PAM）</translation>
    </message>
    <message>
        <source>sum of distances</source>
        <translation>距离之和</translation>
    </message>
    <message>
        <source>distance</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>k-modes</source>
        <translation>k-modes</translation>
    </message>
    <message>
        <source>number of mismatches</source>
        <translation>不匹配总数</translation>
    </message>
    <message>
        <source>mismatches</source>
        <translation>不匹配数</translation>
    </message>
    <message>
        <source>k-prototypes</source>
        <translation>k-prototypes</translation>
    </message>
    <message>
        <source>sum of squared distances and γ × mismatches</source>
        <translation>距离平方与 γ × 不匹配数的总和</translation>
    </message>
    <message>
        <source>squared distance + γ × mismatches</source>
        <translation>距离的平方 + γ × 不匹配数</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>批量</translation>
    </message>
    <message>
        <source>Sequential</source>
        <translation>逐行</translation>
    </message>
    <message>
        <source>Euclidean</source>
        <translation>欧氏距离</translation>
    </message>
    <message>
        <source>Manhattan</source>
        <translation>曼哈顿距离</translation>
    </message>
    <message>
        <source>Cosine</source>
        <translation>余弦距离</translation>
    </message>
    <message>
        <source>Gower</source>
        <translation>Gower 距离</translation>
    </message>
    <message>
        <source>Distance matrix</source>
        <translation>距离矩阵</translation>
    </message>
    <message>
        <source>Matching</source>
        <translation>简单匹配</translation>
    </message>
    <message>
        <source>Euclidean and matching</source>
        <translation>欧氏距离与简单匹配</translation>
    </message>
    <message>
        <source>{method} cannot use that update. Choose one of: {names}.</source>
        <translation>{method} 不能使用这种更新方式。请从中选择：{names}。</translation>
    </message>
    <message>
        <source>Say for each column, once, whether it holds categories.</source>
        <translation>请逐列指明是否为类别列，每列一次。</translation>
    </message>
    <message>
        <source>Give one value for each clustered column.</source>
        <translation>请为参与聚类的每一列给出一个值。</translation>
    </message>
    <message>
        <source>Give at least one centre.</source>
        <translation>请至少给出一个聚类中心。</translation>
    </message>
    <message>
        <source>Give each row the number of one of the centres.</source>
        <translation>请为每行给出某个中心的编号。</translation>
    </message>
    <message>
        <source>k must be a whole number from 1 to {most}.</source>
        <translation>k 必须是 1 到 {most} 的整数。</translation>
    </message>
    <message>
        <source>Every row has the same direction, so the cosine distance cannot part them.</source>
        <translation>所有行的方向都相同，余弦距离无法把它们分开。</translation>
    </message>
    <message>
        <source>k is {k}, but there are only {count} distinct directions: to the cosine distance, rows in proportion are one point. Lower k or change the distance.</source>
        <translation>k 为 {k}，但不同的方向只有 {count} 个：按余弦距离，成比例的行是同一个点。请减小 k 或更改距离。</translation>
    </message>
    <message>
        <source>k is {k}, but there is only 1 distinct point. Add points or use k = 1.</source>
        <translation>k 为 {k}，但不重复的点只有 1 个。请添加点，或取 k = 1。</translation>
    </message>
    <message>
        <source>k is {k}, but there are only {count} distinct points. Lower k to {count}.</source>
        <translation>k 为 {k}，但不重复的点只有 {count} 个。请把 k 减小到 {count}。</translation>
    </message>
    <message>
        <source>Give the values as rows of numbers, all of one length.</source>
        <translation>请按行给出数值，各行长度相同。</translation>
    </message>
    <message>
        <source>The values are too large to square. Scale them down.</source>
        <translation>数值过大，无法求平方。请按比例缩小。</translation>
    </message>
    <message>
        <source>Some values are missing or infinite. Remove or replace them.</source>
        <translation>存在缺失值或无穷大。请删除或替换。</translation>
    </message>
    <message>
        <source>There is nothing to cluster. Give at least one row and one column.</source>
        <translation>没有可聚类的数据。请至少给出一行一列。</translation>
    </message>
    <message>
        <source>The values are too small to square. Scale them up.</source>
        <translation>数值过小，无法求平方。请按比例放大。</translation>
    </message>
    <message>
        <source>Given rows</source>
        <translation>给定的行</translation>
    </message>
    <message>
        <source>Given partition</source>
        <translation>给定的划分</translation>
    </message>
    <message>
        <source>θ must be a number above 0.</source>
        <translation>θ 必须是大于 0 的数。</translation>
    </message>
    <message>
        <source>Search effort</source>
        <translation>搜索力度</translation>
    </message>
    <message>
        <source>Fill gaps</source>
        <translation>填补缺失值</translation>
    </message>
    <message>
        <source>Fill gaps with</source>
        <translation>缺失值填补方式</translation>
    </message>
    <message>
        <source>The most iterations must be a whole number, 1 or more.</source>
        <translation>最大迭代次数必须是不小于 1 的整数。</translation>
    </message>
    <message>
        <source>The tolerance must be a number, 0 or more.</source>
        <translation>收敛阈值必须是不小于 0 的数。</translation>
    </message>
    <message>
        <source>The tolerance must apply to J or to E.</source>
        <translation>收敛阈值只能用于 J 或 E。</translation>
    </message>
    <message>
        <source>Fuzziness m</source>
        <translation>模糊指数 m</translation>
    </message>
    <message>
        <source>Mean update</source>
        <translation>均值更新</translation>
    </message>
    <message>
        <source>The seed must be a whole number, 0 or more.</source>
        <translation>随机种子必须是不小于 0 的整数。</translation>
    </message>
    <message>
        <source>A partition, with k = {k}: {sets}</source>
        <translation>一个划分，k = {k}：{sets}</translation>
    </message>
    <message>
        <source>Rows as centres, with k = {k}: {rows}</source>
        <translation>以这些行为中心，k = {k}：{rows}</translation>
    </message>
    <message>
        <source>Centres, with k = {k}: {centres}</source>
        <translation>中心，k = {k}：{centres}</translation>
    </message>
    <message>
        <source>Name the starting rows, such as A1, B1 or 1, 4.</source>
        <translation>请指定作为初始中心的行，如 A1, B1 或 1, 4。</translation>
    </message>
    <message>
        <source>Row {row} is given twice.</source>
        <translation>第 {row} 行重复给出。</translation>
    </message>
    <message>
        <source>Give each row a cluster, and each of the {k} clusters a row.</source>
        <translation>请为每一行指定一个簇，并让 {k} 个簇都至少有一行。</translation>
    </message>
    <message>
        <source>Row {row} is not clustered, so it cannot be a starting centre.</source>
        <translation>第 {row} 行不参与聚类，不能作为初始中心。</translation>
    </message>
    <message>
        <source>There is no row “{name}”.</source>
        <translation>没有“{name}”这一行。</translation>
    </message>
    <message>
        <source>Give all the rows by name, or all by number.</source>
        <translation>请全部使用行名，或全部使用行号。</translation>
    </message>
    <message>
        <source>The starting partition needs a label for each of the {rows} rows, but has {count}.</source>
        <translation>初始划分需要为 {rows} 行各给一个标签，但给出了 {count} 个。</translation>
    </message>
    <message>
        <source>The starting centres must be {k} × {columns} numbers (centres × columns), not {shape}.</source>
        <translation>初始聚类中心必须是 {k} × {columns} 个数（中心数 × 列数），而不是 {shape}。</translation>
    </message>
    <message>
        <source>k-means++</source>
        <translation>k-means++</translation>
    </message>
    <message>
        <source>First k rows</source>
        <translation>前 k 行</translation>
    </message>
    <message>
        <source>Random rows</source>
        <translation>随机选行</translation>
    </message>
    <message>
        <source>Random in the bounding box</source>
        <translation>数据范围内随机</translation>
    </message>
    <message>
        <source>Farthest first</source>
        <translation>最远点优先</translation>
    </message>
    <message>
        <source>Max-min distance</source>
        <translation>最大最小距离</translation>
    </message>
    <message>
        <source>Random partition</source>
        <translation>随机划分</translation>
    </message>
    <message>
        <source>BUILD (greedy)</source>
        <translation>BUILD（贪心）</translation>
    </message>
    <message>
        <source>Huang’s (by frequency)</source>
        <translation>Huang 法（按频数）</translation>
    </message>
    <message>
        <source>Cao’s (by density)</source>
        <translation>Cao 法（按密度）</translation>
    </message>
    <message>
        <source>Some points are too close together to tell apart. Lower k.</source>
        <translation>有些点过于接近，无法区分。请减小 k。</translation>
    </message>
    <message>
        <source>The figure “{title}” does not apply here. Choose one of: {names}.</source>
        <translation>“{title}”图在此不适用。可选：{names}。</translation>
    </message>
    <message>
        <source>{title} (unfinished run)</source>
        <translation>{title}（运行未完成）</translation>
    </message>
    <message>
        <source>{title} (estimated)</source>
        <translation>{title}（估计值）</translation>
    </message>
    <message>
        <source>The first {shown} of {count} category columns</source>
        <translation>{count} 个类别列中的前 {shown} 个</translation>
    </message>
    <message>
        <source>Mean silhouette</source>
        <translation>平均轮廓系数</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>散点图</translation>
    </message>
    <message>
        <source>Reduced picture</source>
        <translation>减色图片</translation>
    </message>
    <message>
        <source>The picture at several k</source>
        <translation>不同 k 下的图片</translation>
    </message>
    <message>
        <source>Clusters with hulls</source>
        <translation>簇与凸包</translation>
    </message>
    <message>
        <source>Clusters with ellipses</source>
        <translation>簇与椭圆</translation>
    </message>
    <message>
        <source>Principal components with loadings</source>
        <translation>主成分与载荷</translation>
    </message>
    <message>
        <source>Pair plot</source>
        <translation>散点图矩阵</translation>
    </message>
    <message>
        <source>Centres as pictures</source>
        <translation>中心的图像</translation>
    </message>
    <message>
        <source>Heatmap of centres</source>
        <translation>聚类中心热图</translation>
    </message>
    <message>
        <source>Profile in data units</source>
        <translation>簇画像（原始单位）</translation>
    </message>
    <message>
        <source>Storyboard</source>
        <translation>分步图</translation>
    </message>
    <message>
        <source>J by iteration</source>
        <translation>J 随迭代的变化</translation>
    </message>
    <message>
        <source>E by iteration</source>
        <translation>E 随迭代的变化</translation>
    </message>
    <message>
        <source>Silhouette of each row</source>
        <translation>各行的轮廓系数</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>簇画像</translation>
    </message>
    <message>
        <source>Category shares</source>
        <translation>类别占比</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>Read as</source>
        <translation>读取方式</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Rows clustered</source>
        <translation>参与聚类的行数</translation>
    </message>
    <message>
        <source>Columns clustered</source>
        <translation>参与聚类的列</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Minimises</source>
        <translation>最小化目标</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>Scaling</source>
        <translation>特征缩放</translation>
    </message>
    <message>
        <source>Most iterations</source>
        <translation>最大迭代次数</translation>
    </message>
    <message>
        <source>{measure} drops by at most {tolerance}</source>
        <translation>{measure} 的降幅不超过 {tolerance}</translation>
    </message>
    <message>
        <source>Stops when</source>
        <translation>停止条件</translation>
    </message>
    <message>
        <source>Iterations</source>
        <translation>迭代次数</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>feature</source>
        <translation>特征</translation>
    </message>
    <message>
        <source>row name</source>
        <translation>行名</translation>
    </message>
    <message>
        <source>known class</source>
        <translation>已知类别</translation>
    </message>
    <message>
        <source>from −1 to 1; higher is better</source>
        <translation>取值 −1 到 1；越大越好</translation>
    </message>
    <message>
        <source>higher is better</source>
        <translation>越大越好</translation>
    </message>
    <message>
        <source>lower is better</source>
        <translation>越小越好</translation>
    </message>
    <message>
        <source>{name}: {method} clustering</source>
        <translation>{name}：{method} 聚类</translation>
    </message>
    <message>
        <source>{method} clustering</source>
        <translation>{method} 聚类</translation>
    </message>
    <message>
        <source>With k = {k}, J is {J} after iteration {iteration}.</source>
        <translation>k = {k} 时，第 {iteration} 次迭代后 J 为 {J}。</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>摘要</translation>
    </message>
    <message>
        <source>How the clusters differ</source>
        <translation>各簇的差异</translation>
    </message>
    <message>
        <source>Fit and separation</source>
        <translation>拟合与分离程度</translation>
    </message>
    <message>
        <source>Stability</source>
        <translation>稳定性</translation>
    </message>
    <message>
        <source>Members</source>
        <translation>成员</translation>
    </message>
    <message>
        <source>Methods</source>
        <translation>研究方法</translation>
    </message>
    <message>
        <source>How the centres moved</source>
        <translation>聚类中心的移动过程</translation>
    </message>
    <message>
        <source>Give the report&apos;s sections as a list from: {names}.</source>
        <translation>请以列表给出报告的章节，可选：{names}。</translation>
    </message>
    <message>
        <source>The section “{name}” does not apply here. Choose from: {names}.</source>
        <translation>章节“{name}”在此不适用。可选：{names}。</translation>
    </message>
    <message>
        <source>The centres started where they end, and did not move.</source>
        <translation>聚类中心一开始就在最终位置，没有移动。</translation>
    </message>
    <message>
        <source>The workbook lists every centre at every iteration.</source>
        <translation>工作簿中列出了每次迭代的全部聚类中心。</translation>
    </message>
    <message>
        <source>Criteria</source>
        <translation>评价指标</translation>
    </message>
    <message>
        <source>criterion</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Each outline encloses a cluster.</source>
        <translation>每条轮廓线围住一个簇。</translation>
    </message>
    <message>
        <source>With k = {k}, {method} divided the {rows} rows into clusters of {least} to {most} rows (J = {J}).</source>
        <translation>{method} 将 {rows} 行数据分为 {k} 个簇，各簇含 {least} 至 {most} 行（J = {J}）。</translation>
    </message>
    <message>
        <source>The clusters account for {share} of the total sum of squares (R² = {value}).</source>
        <translation>该聚类解释了总平方和的 {share}（R² = {value}）。</translation>
    </message>
    <message>
        <source>The mean silhouette is {value}.</source>
        <translation>平均轮廓系数为 {value}。</translation>
    </message>
    <message>
        <source>Stability says whether a division can be found again, not whether gaps lie between its groups.</source>
        <translation>稳定性说明的是这种划分能否重现，而不是各组之间有无间隔。</translation>
    </message>
    <message>
        <source>Each cluster is summed up by its centre.</source>
        <translation>每个簇由其中心概括。</translation>
    </message>
    <message>
        <source>Cluster {number} ({name}) holds {share} of the rows (n = {size}).</source>
        <translation>簇 {number}（{name}）占全部样本的 {share}（n = {size}）。</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>It is best told apart by {traits}.</source>
        <translation>最能区分该簇的是 {traits}。</translation>
    </message>
    <message>
        <source>Typical rows: {rows}.</source>
        <translation>典型样本：{rows}。</translation>
    </message>
    <message>
        <source>{column} (mean {value}; overall {overall})</source>
        <translation>{column}（均值 {value}，总体 {overall}）</translation>
    </message>
    <message>
        <source>{column} (geometric mean {value}; overall {overall})</source>
        <translation>{column}（几何均值 {value}；总体 {overall}）</translation>
    </message>
    <message>
        <source>{column} (“{category}” in {value}; overall {overall})</source>
        <translation>{column}（“{category}”占 {value}，总体 {overall}）</translation>
    </message>
    <message>
        <source>A box spans the quartiles, with the median across it. Whiskers reach the farthest values within 1.5 times its height.</source>
        <translation>箱体为上下四分位数，横线为中位数；须线延伸至 1.5 倍四分位距以内的最远值。</translation>
    </message>
    <message>
        <source>The arrows share one arbitrary scale.</source>
        <translation>各箭头按同一比例缩放，比例本身没有含义。</translation>
    </message>
    <message>
        <source>The clusters were also compared on the columns that were not clustered.</source>
        <translation>还比较了各簇在未参与聚类的列上的差异。</translation>
    </message>
    <message>
        <source>The clusters differ most in {most} (F = {high}) and least in {least} (F = {low}).</source>
        <translation>各簇在 {most} 上差异最大（F = {high}），在 {least} 上差异最小（F = {low}）。</translation>
    </message>
    <message>
        <source>Of a total sum of squares of {total}, {between} lies between the clusters and {within} within them.</source>
        <translation>总平方和为 {total}，其中簇间平方和为 {between}，簇内平方和为 {within}。</translation>
    </message>
    <message>
        <source>Distances and silhouettes show how well the clusters are separated.</source>
        <translation>距离和轮廓系数反映各簇的分离程度。</translation>
    </message>
    <message>
        <source>value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>formula</source>
        <translation>公式</translation>
    </message>
    <message>
        <source>meaning</source>
        <translation>含义</translation>
    </message>
    <message>
        <source>mean Jaccard index</source>
        <translation>平均 Jaccard 系数</translation>
    </message>
    <message>
        <source>verdict</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>Bootstrap stability by cluster</source>
        <translation>各簇的 Bootstrap 稳定性</translation>
    </message>
    <message>
        <source>The values of k that each criterion favours</source>
        <translation>各指标推荐的 k 值</translation>
    </message>
    <message>
        <source>Criteria for each k</source>
        <translation>各 k 值的评价指标</translation>
    </message>
    <message>
        <source>The choice of k</source>
        <translation>k 的选择</translation>
    </message>
    <message>
        <source>Start for each k: {start}.</source>
        <translation>各个 k 的初始化方法：{start}。</translation>
    </message>
    <message>
        <source>The clusters</source>
        <translation>各簇情况</translation>
    </message>
    <message>
        <source>The adjusted Rand index is {value}.</source>
        <translation>调整兰德指数为 {value}。</translation>
    </message>
    <message>
        <source>Reproducing this result</source>
        <translation>复现此结果</translation>
    </message>
    <message>
        <source>Find best chose the centres, and a further iteration leaves them in place.</source>
        <translation>中心由“寻找最佳”选出，再迭代一次也不会移动。</translation>
    </message>
    <message>
        <source>The distance was a Python function, which the report cannot hold.</source>
        <translation>所用距离是一个 Python 函数，无法写入报告。</translation>
    </message>
    <message>
        <source>Run it in the folder that holds the data file.</source>
        <translation>请在数据文件所在的文件夹中运行。</translation>
    </message>
    <message>
        <source>Save the project, or the Python script, to reproduce this run.</source>
        <translation>保存项目或 Python 脚本，即可复现本次运行。</translation>
    </message>
    <message>
        <source>The working, step by step</source>
        <translation>逐步计算过程</translation>
    </message>
    <message>
        <source>{name} is {curve} there and {run} here.</source>
        <translation>{name}：曲线上为 {curve}，本次运行为 {run}。</translation>
    </message>
    <message>
        <source>At k = {k} the curves show another clustering than this run&apos;s.</source>
        <translation>k = {k} 时，曲线所示的聚类与本次运行的不同。</translation>
    </message>
    <message>
        <source>categories</source>
        <translation>类别数</translation>
    </message>
    <message>
        <source>minimum</source>
        <translation>最小值</translation>
    </message>
    <message>
        <source>maximum</source>
        <translation>最大值</translation>
    </message>
    <message>
        <source>SD</source>
        <translation>标准差</translation>
    </message>
    <message>
        <source>column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>The columns of the data</source>
        <translation>数据各列概况</translation>
    </message>
    <message>
        <source>role</source>
        <translation>用途</translation>
    </message>
    <message>
        <source>Author: {name}</source>
        <translation>作者：{name}</translation>
    </message>
    <message>
        <source>Student number: {number}</source>
        <translation>学号：{number}</translation>
    </message>
    <message>
        <source>Table {number}</source>
        <translation>表 {number}</translation>
    </message>
    <message>
        <source>Figure {number}</source>
        <translation>图 {number}</translation>
    </message>
    <message>
        <source>See {labels}.</source>
        <translation>见{labels}。</translation>
    </message>
    <message>
        <source>Shown: {rows} of {all_rows} rows, and {columns} of {all_columns} columns.</source>
        <translation>显示 {all_rows} 行中的 {rows} 行、{all_columns} 列中的 {columns} 列。</translation>
    </message>
    <message>
        <source>A script cannot hold your distance function. Keep your own script.</source>
        <translation>脚本无法包含你的距离函数。请保留你自己的脚本。</translation>
    </message>
    <message>
        <source>This table is too large to copy inside a script. Export the script as a file, and the data is saved beside it.</source>
        <translation>表格太大，无法随脚本一起复制。请将脚本导出为文件，数据会保存在它旁边。</translation>
    </message>
    <message>
        <source>Made by kmeans-gui {version}. Labels count from 0.</source>
        <translation>由 kmeans-gui {version} 生成。簇标签从 0 开始编号。</translation>
    </message>
    <message>
        <source>A figure&apos;s width and height must be from {least:g} to {most:g} cm.</source>
        <translation>图的宽度和高度必须在 {least:g} 到 {most:g} 厘米之间。</translation>
    </message>
    <message>
        <source>The dpi must be from {least} to {most}.</source>
        <translation>dpi 必须在 {least} 到 {most} 之间。</translation>
    </message>
    <message>
        <source>Give the legend&apos;s texts as a list, one for each entry.</source>
        <translation>请以列表给出图例文字，每个图例项一条。</translation>
    </message>
    <message>
        <source>{width} × {height} pixels is too large a figure. Lower its size or its dpi.</source>
        <translation>{width} × {height} 像素的图过大。请减小尺寸或 dpi。</translation>
    </message>
    <message>
        <source>Give an axis&apos;s limits as two numbers, the least and the greatest.</source>
        <translation>坐标轴范围须为两个数：下限和上限。</translation>
    </message>
    <message>
        <source>An axis cannot run from {low:g} to {high:g}. Make the first limit the smaller.</source>
        <translation>坐标轴不能从 {low:g} 到 {high:g}。下限须小于上限。</translation>
    </message>
    <message>
        <source>Give what cluster or sweep returned, or the result of a Run.</source>
        <translation>请传入 cluster 或 sweep 的返回值，或 Run 的结果。</translation>
    </message>
    <message>
        <source>This export needs a run, not only a sweep. Run a clustering first.</source>
        <translation>此项导出需要聚类结果，仅遍历 k 还不够。请先运行聚类。</translation>
    </message>
    <message>
        <source>The axes must be two or three of these columns: {names}.</source>
        <translation>坐标轴必须是以下列中的两列或三列：{names}。</translation>
    </message>
    <message>
        <source>No clear elbow.</source>
        <translation>没有明显的肘部。</translation>
    </message>
    <message>
        <source>The elbow is at k = {k}.</source>
        <translation>肘部在 k = {k} 处。</translation>
    </message>
    <message>
        <source>{method}, k = {k}. Start: {start}. Seed: {seed}. Rows: {rows}. Iterations: {iterations}.</source>
        <translation>{method}，k = {k}。初始化：{start}。随机种子：{seed}。行数：{rows}。迭代次数：{iterations}。</translation>
    </message>
    <message>
        <source>stability</source>
        <translation>稳定性</translation>
    </message>
    <message>
        <source>{method}. Start: {start}. Seed: {seed}. Rows: {rows}.</source>
        <translation>{method}。初始化：{start}。随机种子：{seed}。行数：{rows}。</translation>
    </message>
    <message>
        <source>New rows: {rows}. Each has its nearest centre.</source>
        <translation>新数据共 {rows} 行，每行归入最近的聚类中心。</translation>
    </message>
    <message>
        <source>The far rows: {rows}</source>
        <translation>过远的行：{rows}</translation>
    </message>
    <message>
        <source>Read as: {how}.</source>
        <translation>读取方式：{how}。</translation>
    </message>
    <message>
        <source>--fill-gaps, --zero or --columns would keep those rows.</source>
        <translation>用 --fill-gaps、--zero 或 --columns 可保留这些行。</translation>
    </message>
    <message>
        <source>--log with those columns would lessen their skew.</source>
        <translation>对这些列使用 --log 可减轻偏斜。</translation>
    </message>
    <message>
        <source>--scale zscore would give the columns equal weight.</source>
        <translation>用 --scale zscore 可使各列均衡。</translation>
    </message>
    <message>
        <source>Lines without data skipped: {count}.</source>
        <translation>已跳过 {count} 行无数据的内容。</translation>
    </message>
    <message>
        <source>The silhouette is an estimate from a sample of the rows.</source>
        <translation>轮廓系数是抽取部分行得到的估计值。</translation>
    </message>
    <message>
        <source>Centres</source>
        <translation>聚类中心</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>计算过程</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Command line</source>
        <translation>命令行</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>A cell is longer than the {most} characters that Excel holds. Save as CSV.</source>
        <translation>有单元格超过了 Excel 的 {most} 个字符上限。请保存为 CSV。</translation>
    </message>
    <message>
        <source>An Excel sheet holds at most {rows} rows and {columns} columns. Save as CSV.</source>
        <translation>Excel 工作表最多容纳 {rows} 行、{columns} 列。请保存为 CSV。</translation>
    </message>
    <message>
        <source>There is nothing to export yet. Run a clustering first.</source>
        <translation>还没有可导出的内容。请先运行聚类。</translation>
    </message>
    <message>
        <source>A {suffix} file cannot hold “{what}”. Use one of: {suffixes}.</source>
        <translation>{suffix} 文件无法保存“{what}”。可用格式：{suffixes}。</translation>
    </message>
    <message>
        <source>There is no export “{what}”. Choose one of: {names}.</source>
        <translation>没有“{what}”这个导出项。可选：{names}。</translation>
    </message>
    <message>
        <source>“{what}” needs an --out of its own that ends with one of: {suffixes}.</source>
        <translation>“{what}”需要单独的 --out，且以下列扩展名之一结尾：{suffixes}。</translation>
    </message>
    <message>
        <source>“{path}” is the input file, and is not replaced. Choose another name.</source>
        <translation>“{path}”是输入文件，不会被覆盖。请换一个名称。</translation>
    </message>
    <message>
        <source>Reduced picture…</source>
        <translation>减色图片…</translation>
    </message>
    <message>
        <source>The name “{name}” does not say which format to write. End it with one of: {suffixes}.</source>
        <translation>无法从名称“{name}”判断要写入的格式。请使用以下扩展名之一：{suffixes}。</translation>
    </message>
    <message>
        <source>A project cannot hold your distance function. Save the tables instead.</source>
        <translation>项目无法包含你的距离函数。请改为保存表格。</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>CSV 表格</translation>
    </message>
    <message>
        <source>Excel workbook</source>
        <translation>Excel 工作簿</translation>
    </message>
    <message>
        <source>JSON</source>
        <translation>JSON</translation>
    </message>
    <message>
        <source>PNG image</source>
        <translation>PNG 图像</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>SVG 矢量图</translation>
    </message>
    <message>
        <source>PDF</source>
        <translation>PDF</translation>
    </message>
    <message>
        <source>Animated GIF</source>
        <translation>GIF 动画</translation>
    </message>
    <message>
        <source>Word document</source>
        <translation>Word 文档</translation>
    </message>
    <message>
        <source>Report as a Word document…</source>
        <translation>Word 报告…</translation>
    </message>
    <message>
        <source>HTML report</source>
        <translation>HTML 报告</translation>
    </message>
    <message>
        <source>Python script</source>
        <translation>Python 脚本</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>A place on this plot is not a whole row. Add rows in the Points table.</source>
        <translation>此图上的位置不能确定完整的一行。请在“数据点”表中添加行。</translation>
    </message>
    <message>
        <source>Delete rows</source>
        <translation>删除行</translation>
    </message>
    <message>
        <source>Add row</source>
        <translation>添加行</translation>
    </message>
    <message>
        <source>Rename column</source>
        <translation>重命名列</translation>
    </message>
    <message>
        <source>While the assignment is held, k stays {k}.</source>
        <translation>保持分配不变时，k 仍为 {k}。</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>正在绘图</translation>
    </message>
    <message>
        <source>The figure is on the clipboard.</source>
        <translation>图已复制到剪贴板。</translation>
    </message>
    <message>
        <source>The script is on the clipboard.</source>
        <translation>脚本已复制到剪贴板。</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>正在导出</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>正在读取</translation>
    </message>
    <message>
        <source>It describes the run, not the trial position of the centre that you dragged.</source>
        <translation>其中描述的是本次运行，而不是你拖动中心所试的位置。</translation>
    </message>
    <message>
        <source>Something went wrong inside kmeans-gui ({error}). Your work is kept. The details are in {log}.</source>
        <translation>kmeans-gui 发生内部错误（{error}）。你的工作内容已保留。详情见 {log}。</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>“{name}” was changed elsewhere after you opened it, so it was not saved. Overwrite those changes, or use Save as to keep both.</source>
        <translation>“{name}”在您打开后已在别处被修改，因此未保存。可以覆盖那些修改，或用“另存为”同时保留两份。</translation>
    </message>
    <message>
        <source>Saved {name}</source>
        <translation>已保存 {name}</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>覆盖</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>正在保存</translation>
    </message>
    <message>
        <source>Pasted picture</source>
        <translation>粘贴的图片</translation>
    </message>
    <message>
        <source>Pasted data</source>
        <translation>粘贴的数据</translation>
    </message>
    <message>
        <source>Open it anyway</source>
        <translation>仍然打开</translation>
    </message>
    <message>
        <source>Use {method}</source>
        <translation>使用 {method}</translation>
    </message>
    <message>
        <source>Show the row</source>
        <translation>显示该行</translation>
    </message>
    <message>
        <source>Make the words gaps</source>
        <translation>把这些文字当作缺失值</translation>
    </message>
    <message>
        <source>Leave the log off</source>
        <translation>不取对数</translation>
    </message>
    <message>
        <source>This table is square and symmetric, with zeros on its diagonal. What does it hold?</source>
        <translation>此表是对角线为 0 的对称方阵。其中的数是什么？</translation>
    </message>
    <message>
        <source>Coordinates</source>
        <translation>坐标</translation>
    </message>
    <message>
        <source>Find best stopped once more work bought little. J may still fall slightly.</source>
        <translation>继续搜索收效甚微，“寻找最佳”已停止。J 仍可能略有下降。</translation>
    </message>
    <message>
        <source>Search longer</source>
        <translation>延长搜索</translation>
    </message>
    <message>
        <source>This run stopped at J = {J}. The best found is {best}, which is {share} lower.</source>
        <translation>本次运行停在 J = {J}。已知最佳为 {best}，比它低 {share}。</translation>
    </message>
    <message>
        <source>Show it</source>
        <translation>查看</translation>
    </message>
    <message>
        <source>Exclude</source>
        <translation>排除</translation>
    </message>
    <message>
        <source>Ignore them</source>
        <translation>忽略这些列</translation>
    </message>
    <message>
        <source>Make it the class</source>
        <translation>设为已知类别</translation>
    </message>
    <message>
        <source>Keep as data</source>
        <translation>保留为数据</translation>
    </message>
    <message>
        <source>Take logs</source>
        <translation>取对数</translation>
    </message>
    <message>
        <source>Log and standardise</source>
        <translation>取对数并标准化</translation>
    </message>
    <message>
        <source>Read “{mark}” as 0</source>
        <translation>把“{mark}”读作 0</translation>
    </message>
    <message>
        <source>Column “{name}” dominates the distances.</source>
        <translation>距离主要由“{name}”列决定。</translation>
    </message>
    <message>
        <source>Standardise</source>
        <translation>标准化</translation>
    </message>
    <message>
        <source>This table is mostly categories, which this method leaves out.</source>
        <translation>此表以类别列为主，而此方法不使用类别列。</translation>
    </message>
    <message>
        <source>Column “{name}” looks like years, not a measurement.</source>
        <translation>“{name}”列看起来是年份，而不是测量值。</translation>
    </message>
    <message>
        <source>Ignore it</source>
        <translation>忽略该列</translation>
    </message>
    <message>
        <source>Calculating</source>
        <translation>正在计算</translation>
    </message>
    <message>
        <source>Trying starts</source>
        <translation>正在尝试各种初始化</translation>
    </message>
    <message>
        <source>Trying each k</source>
        <translation>正在逐个尝试 k</translation>
    </message>
    <message>
        <source>Find best</source>
        <translation>寻找最佳</translation>
    </message>
    <message>
        <source>Search cancelled. This is the best found so far.</source>
        <translation>搜索已取消。这是目前找到的最佳结果。</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>正在运行</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>kmeans-gui closed with unsaved work. It has been kept.</source>
        <translation>kmeans-gui 上次关闭时有未保存的内容，已为你保留。</translation>
    </message>
    <message>
        <source>There is not enough memory. Use fewer rows or columns.</source>
        <translation>内存不足。请减少行数或列数。</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>Finding the best clustering</source>
        <translation>正在寻找最佳聚类</translation>
    </message>
    <message>
        <source>Placing centres</source>
        <translation>正在选取初始中心</translation>
    </message>
    <message>
        <source>Cancelled. Reset places the centres again.</source>
        <translation>已取消。按“重置”可重新选取初始中心。</translation>
    </message>
    <message>
        <source>Projecting</source>
        <translation>正在投影</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>单步</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>更新</translation>
    </message>
    <message>
        <source>Assign</source>
        <translation>分配</translation>
    </message>
    <message>
        <source>New empty canvas</source>
        <translation>新建空白画布</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>Open with options…</source>
        <translation>按指定选项打开…</translation>
    </message>
    <message>
        <source>Import options…</source>
        <translation>导入选项…</translation>
    </message>
    <message>
        <source>Change the separator, decimal mark, encoding, header or sheet.</source>
        <translation>更改分隔符、小数点符号、编码、表头或工作表。</translation>
    </message>
    <message>
        <source>Generate data…</source>
        <translation>生成数据…</translation>
    </message>
    <message>
        <source>Save project</source>
        <translation>保存项目</translation>
    </message>
    <message>
        <source>Save project as…</source>
        <translation>项目另存为…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Paste as new data</source>
        <translation>粘贴为新数据</translation>
    </message>
    <message>
        <source>Delete the selected points.</source>
        <translation>删除选中的点。</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>全选</translation>
    </message>
    <message>
        <source>Select nothing</source>
        <translation>取消选择</translation>
    </message>
    <message>
        <source>Choose which columns are features, row names or a known class.</source>
        <translation>选择哪些列作为特征、行名或已知类别。</translation>
    </message>
    <message>
        <source>Caption…</source>
        <translation>说明文字…</translation>
    </message>
    <message>
        <source>Select and move</source>
        <translation>选择并移动</translation>
    </message>
    <message>
        <source>Add a point</source>
        <translation>添加一个点</translation>
    </message>
    <message>
        <source>Spray brush</source>
        <translation>喷枪</translation>
    </message>
    <message>
        <source>Click to add a point. The plot must show every feature.</source>
        <translation>单击以添加一个点。图中须显示全部特征。</translation>
    </message>
    <message>
        <source>Open a table, a picture or a project. You can also drop a file on the window.</source>
        <translation>打开表格、图片或项目。也可以把文件拖到窗口上。</translation>
    </message>
    <message>
        <source>Set an exercise…</source>
        <translation>出练习题…</translation>
    </message>
    <message>
        <source>Write question sheets in many variants, with a worked key.</source>
        <translation>生成多套练习题及其参考解答。</translation>
    </message>
    <message>
        <source>Type the data…</source>
        <translation>输入数据…</translation>
    </message>
    <message>
        <source>Include rows</source>
        <translation>纳入行</translation>
    </message>
    <message>
        <source>Exclude rows</source>
        <translation>排除行</translation>
    </message>
    <message>
        <source>An excluded row stays in the table, with no cluster.</source>
        <translation>被排除的行仍留在表中，但不属于任何簇。</translation>
    </message>
    <message>
        <source>Exclude outliers</source>
        <translation>排除离群值</translation>
    </message>
    <message>
        <source>Exclude rows more than 3 interquartile ranges outside a feature&apos;s quartiles.</source>
        <translation>排除在某个特征上超出四分位数 3 倍四分位距以上的行。</translation>
    </message>
    <message>
        <source>Include all</source>
        <translation>全部纳入</translation>
    </message>
    <message>
        <source>Cluster the excluded rows again.</source>
        <translation>让被排除的行重新参与聚类。</translation>
    </message>
    <message>
        <source>Edit points</source>
        <translation>编辑点</translation>
    </message>
    <message>
        <source>Let the plot move, add and erase this file&apos;s points. Edited rows are marked.</source>
        <translation>允许在图上移动、添加和擦除此文件的点。编辑过的行会被标出。</translation>
    </message>
    <message>
        <source>Drag to pan, or drag a star or a point. A file&apos;s points need Edit points.</source>
        <translation>拖动可平移视图，也可拖动星形或点。文件中的点需先开启“编辑点”。</translation>
    </message>
    <message>
        <source>Drag to spray points. The plot must show every feature.</source>
        <translation>拖动以喷洒点。图中须显示全部特征。</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>橡皮擦</translation>
    </message>
    <message>
        <source>Click or drag to delete points.</source>
        <translation>单击或拖动以删除点。</translation>
    </message>
    <message>
        <source>Lasso</source>
        <translation>套索</translation>
    </message>
    <message>
        <source>Draw around points, then drag one to move them all, or press Delete.</source>
        <translation>圈选一些点，然后拖动其中一个来整体移动，或按 Del 键删除。</translation>
    </message>
    <message>
        <source>Snap to grid</source>
        <translation>对齐到网格</translation>
    </message>
    <message>
        <source>Assign each point to its nearest centre, then update the centres.</source>
        <translation>把每个点分配给最近的聚类中心，然后更新中心。</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Play the steps one by one.</source>
        <translation>逐步播放。</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>运行到底</translation>
    </message>
    <message>
        <source>To the start</source>
        <translation>回到开头</translation>
    </message>
    <message>
        <source>Start again from the start rule.</source>
        <translation>按初始化方法重新开始。</translation>
    </message>
    <message>
        <source>Search for the clustering with the lowest J.</source>
        <translation>搜索 J 最小的聚类结果。</translation>
    </message>
    <message>
        <source>Repeat Find best with four times the effort.</source>
        <translation>以四倍的力度再次寻找最佳。</translation>
    </message>
    <message>
        <source>Cancel work</source>
        <translation>取消任务</translation>
    </message>
    <message>
        <source>Half steps</source>
        <translation>半步模式</translation>
    </message>
    <message>
        <source>Make assigning and updating separate steps.</source>
        <translation>把分配和更新分成两步。</translation>
    </message>
    <message>
        <source>Type the start…</source>
        <translation>输入初始条件…</translation>
    </message>
    <message>
        <source>Give the centres, the rows or the partition to start from.</source>
        <translation>给出初始的中心、行或划分。</translation>
    </message>
    <message>
        <source>Hold the assignment</source>
        <translation>保持分配不变</translation>
    </message>
    <message>
        <source>After a step, drag a centre while its points stay with it, and watch J.</source>
        <translation>执行一步后拖动中心，各点的归属保持不变，观察 J 的变化。</translation>
    </message>
    <message>
        <source>New seed</source>
        <translation>更换随机种子</translation>
    </message>
    <message>
        <source>Draw the start again with another seed.</source>
        <translation>换一个随机种子，重新抽取初始中心。</translation>
    </message>
    <message>
        <source>Pin this run</source>
        <translation>固定本次运行</translation>
    </message>
    <message>
        <source>Keep this run&apos;s trails and curve, to compare with the next.</source>
        <translation>保留本次运行的轨迹和曲线，以便与下一次比较。</translation>
    </message>
    <message>
        <source>Check my answer…</source>
        <translation>核对我的答案…</translation>
    </message>
    <message>
        <source>Compare your own centres or labels with this run.</source>
        <translation>将你自己算出的中心或标签与本次运行比较。</translation>
    </message>
    <message>
        <source>Assign another file…</source>
        <translation>分配其他文件的数据…</translation>
    </message>
    <message>
        <source>Give each row of another file the nearest of these centres.</source>
        <translation>把另一个文件的每一行分配给当前最近的聚类中心。</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Regions</source>
        <translation>区域</translation>
    </message>
    <message>
        <source>Trails</source>
        <translation>轨迹</translation>
    </message>
    <message>
        <source>Spokes</source>
        <translation>中心连线</translation>
    </message>
    <message>
        <source>Known class as marker shape</source>
        <translation>用标记形状表示已知类别</translation>
    </message>
    <message>
        <source>Always one scale for both axes</source>
        <translation>两轴始终等比例</translation>
    </message>
    <message>
        <source>Three dimensions</source>
        <translation>三维</translation>
    </message>
    <message>
        <source>Add a Z axis. Drag to rotate the plot, or press Alt and an arrow key.</source>
        <translation>添加 Z 轴。拖动或按 Alt 加方向键可旋转图形。</translation>
    </message>
    <message>
        <source>Rotate left</source>
        <translation>向左旋转</translation>
    </message>
    <message>
        <source>Rotate right</source>
        <translation>向右旋转</translation>
    </message>
    <message>
        <source>Rotate up</source>
        <translation>向上旋转</translation>
    </message>
    <message>
        <source>Rotate down</source>
        <translation>向下旋转</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>适应窗口</translation>
    </message>
    <message>
        <source>Show all the points.</source>
        <translation>显示所有点。</translation>
    </message>
    <message>
        <source>Larger or smaller tables</source>
        <translation>放大或缩小表格区</translation>
    </message>
    <message>
        <source>Presentation mode</source>
        <translation>演示模式</translation>
    </message>
    <message>
        <source>Follow the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Figure…</source>
        <translation>图表…</translation>
    </message>
    <message>
        <source>Animation…</source>
        <translation>动画…</translation>
    </message>
    <message>
        <source>estimated</source>
        <translation>估计值</translation>
    </message>
    <message>
        <source>Labelled rows…</source>
        <translation>带簇标签的数据…</translation>
    </message>
    <message>
        <source>Centres…</source>
        <translation>聚类中心…</translation>
    </message>
    <message>
        <source>Palette…</source>
        <translation>调色板…</translation>
    </message>
    <message>
        <source>Centres by iteration…</source>
        <translation>各次迭代的聚类中心…</translation>
    </message>
    <message>
        <source>Criteria for each k…</source>
        <translation>各个 k 的评价指标…</translation>
    </message>
    <message>
        <source>Each criterion&apos;s picks…</source>
        <translation>各指标的选择…</translation>
    </message>
    <message>
        <source>Excel workbook of all tables…</source>
        <translation>含全部表格的 Excel 工作簿…</translation>
    </message>
    <message>
        <source>JSON…</source>
        <translation>JSON…</translation>
    </message>
    <message>
        <source>Report as PDF…</source>
        <translation>PDF 报告…</translation>
    </message>
    <message>
        <source>Report as a web page…</source>
        <translation>网页报告…</translation>
    </message>
    <message>
        <source>Copy the scatter</source>
        <translation>复制散点图</translation>
    </message>
    <message>
        <source>Copy as Python</source>
        <translation>复制为 Python 代码</translation>
    </message>
    <message>
        <source>How k-means works</source>
        <translation>k-means 的原理</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>About</source>
        <translation>关于</translation>
    </message>
    <message>
        <source>Assigned rows</source>
        <translation>分配结果</translation>
    </message>
    <message>
        <source>Show only the far rows</source>
        <translation>只显示过远的行</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Each row has its nearest centre, with the same scaling.</source>
        <translation>每行按相同的缩放方式归入最近的聚类中心。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>What to plot</source>
        <translation>绘图内容</translation>
    </message>
    <message>
        <source>Cluster plot</source>
        <translation>各簇图表</translation>
    </message>
    <message>
        <source>Write each row&apos;s name, or else its number, beside its point.</source>
        <translation>在每个点旁标出行名；没有行名则标出行号。</translation>
    </message>
    <message>
        <source>Which table to show</source>
        <translation>要显示的表格</translation>
    </message>
    <message>
        <source>Decimals in the window and in reports. Files keep every digit.</source>
        <translation>窗口和报告中的小数位数。数据文件保留全部位数。</translation>
    </message>
    <message>
        <source>Copy this table, to paste into Word or Excel.</source>
        <translation>复制此表，可粘贴到 Word 或 Excel。</translation>
    </message>
    <message>
        <source>Save this table, with every digit.</source>
        <translation>保存此表，保留全部位数。</translation>
    </message>
    <message>
        <source>Decimals</source>
        <translation>小数位数</translation>
    </message>
    <message>
        <source>Measure stability</source>
        <translation>评估稳定性</translation>
    </message>
    <message>
        <source>Stability, from 0 to 1: how well each cluster is found again in resampled data.</source>
        <translation>稳定性（0 到 1）：在重抽样的数据中能在多大程度上再次找到各簇。</translation>
    </message>
    <message>
        <source>Use suggested names</source>
        <translation>采用建议的名称</translation>
    </message>
    <message>
        <source>Give each cluster that has no name the one suggested by its data.</source>
        <translation>为每个尚未命名的簇采用根据数据建议的名称。</translation>
    </message>
    <message>
        <source>Calculate</source>
        <translation>计算</translation>
    </message>
    <message>
        <source>Take up the calculations that were cancelled.</source>
        <translation>继续已取消的计算。</translation>
    </message>
    <message>
        <source>There are no clusters yet. Find best searches for the best ones; Finish completes a single run.</source>
        <translation>还没有簇。“寻找最佳”会搜索最好的聚类；“运行到底”只完成一次运行。</translation>
    </message>
    <message>
        <source>There is no result yet.</source>
        <translation>尚无结果。</translation>
    </message>
    <message>
        <source>The run has not finished. These are its clusters at: {step}.</source>
        <translation>运行尚未结束。以下是此时的簇：{step}。</translation>
    </message>
    <message>
        <source>One cluster of {rows} rows</source>
        <translation>{rows} 行，1 个簇</translation>
    </message>
    <message>
        <source>{k} clusters of {rows} rows</source>
        <translation>{rows} 行，{k} 个簇</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Save a report, a figure or the tables.</source>
        <translation>保存报告、图形或表格。</translation>
    </message>
    <message>
        <source>category feature</source>
        <translation>类别特征</translation>
    </message>
    <message>
        <source>ignored</source>
        <translation>忽略</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列设置</translation>
    </message>
    <message>
        <source>The role of the selected columns</source>
        <translation>所选列的用途</translation>
    </message>
    <message>
        <source>Missing values…</source>
        <translation>缺失值…</translation>
    </message>
    <message>
        <source>Order…</source>
        <translation>顺序…</translation>
    </message>
    <message>
        <source>Put the categories in order, to use them as numbers</source>
        <translation>给类别排定顺序，当作数值使用</translation>
    </message>
    <message>
        <source>Selected: {count}</source>
        <translation>已选 {count} 列</translation>
    </message>
    <message>
        <source>Select one or several to change them.</source>
        <translation>选中一列或多列即可修改。</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Tick the columns to cluster. Double-click to rename one.</source>
        <translation>勾选要聚类的列。双击可重命名。</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>用途</translation>
    </message>
    <message>
        <source>Distribution</source>
        <translation>分布</translation>
    </message>
    <message>
        <source>A histogram, after any log, or the size of each category</source>
        <translation>直方图（取对数之后），或各类别的行数</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>取值</translation>
    </message>
    <message>
        <source>The range, or the commonest categories</source>
        <translation>取值范围，或最常见的类别</translation>
    </message>
    <message>
        <source>Gaps</source>
        <translation>缺失值</translation>
    </message>
    <message>
        <source>Blank cells, and values treated as missing</source>
        <translation>空白单元格，以及当作缺失值的值</translation>
    </message>
    <message>
        <source>Share of variance</source>
        <translation>方差占比</translation>
    </message>
    <message>
        <source>How much the column counts in the distances, after its log and scaling</source>
        <translation>取对数和缩放之后，该列在距离中所占的分量</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>对数</translation>
    </message>
    <message>
        <source>Cluster ln(1 + x), so that a few large values count for less</source>
        <translation>按 ln(1 + x) 聚类，以减小少数大值的影响</translation>
    </message>
    <message>
        <source>Recoded</source>
        <translation>重新编码</translation>
    </message>
    <message>
        <source>Values treated as missing, and marks read as 0</source>
        <translation>当作缺失值的值，以及读作 0 的符号</translation>
    </message>
    <message>
        <source>not used by {method}</source>
        <translation>{method} 不使用</translation>
    </message>
    <message>
        <source>Only features are clustered. A known class is compared with the result.</source>
        <translation>只有特征参与聚类。已知类别用于与结果对比。</translation>
    </message>
    <message>
        <source>There is no text to paste. Copy a table or points first.</source>
        <translation>没有可粘贴的文本。请先复制表格或点。</translation>
    </message>
    <message>
        <source>Unsaved work</source>
        <translation>有未保存的内容</translation>
    </message>
    <message>
        <source>Save your changes as a project first?</source>
        <translation>是否先把更改保存为项目？</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Steps a second: {speed}</source>
        <translation>每秒步数：{speed}</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间轴</translation>
    </message>
    <message>
        <source>Drag to any step of the run.</source>
        <translation>拖动可跳到运行的任意一步。</translation>
    </message>
    <message>
        <source>Smallest k</source>
        <translation>k 的最小值</translation>
    </message>
    <message>
        <source>Largest k</source>
        <translation>k 的最大值</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>树</translation>
    </message>
    <message>
        <source>Overlay this start</source>
        <translation>叠加当前初始化</translation>
    </message>
    <message>
        <source>Lay the curve from the current start rule over the best found.</source>
        <translation>把当前初始化方法的曲线叠加在已知最佳的曲线上。</translation>
    </message>
    <message>
        <source>Compute</source>
        <translation>计算</translation>
    </message>
    <message>
        <source>Try each k in the range.</source>
        <translation>逐个尝试范围内的 k。</translation>
    </message>
    <message>
        <source>Range of k</source>
        <translation>k 的范围</translation>
    </message>
    <message>
        <source>Widen to {k}</source>
        <translation>扩大到 {k}</translation>
    </message>
    <message>
        <source>Use k = {k}</source>
        <translation>使用 k = {k}</translation>
    </message>
    <message>
        <source>Cluster the rows into {k} groups.</source>
        <translation>把各行分成 {k} 个簇。</translation>
    </message>
    <message>
        <source>Each bar is a cluster. The ribbons follow its rows from one k to the next.</source>
        <translation>每根竖条是一个簇。色带表示其中的行从一个 k 到下一个 k 的去向。</translation>
    </message>
    <message>
        <source>Click to take that k.</source>
        <translation>单击以采用该 k 值。</translation>
    </message>
    <message>
        <source>Show as a table</source>
        <translation>以表格显示</translation>
    </message>
    <message>
        <source>Every criterion&apos;s value at each k.</source>
        <translation>每个 k 下各指标的值。</translation>
    </message>
    <message>
        <source>Orange is each plot&apos;s pick, and the ring is the k in use. Click to take a k.</source>
        <translation>橙点是各图的选择，圆圈是当前的 k。单击即可选用。</translation>
    </message>
    <message>
        <source>Press Compute to try each k.</source>
        <translation>按“计算”逐个尝试 k。</translation>
    </message>
    <message>
        <source>Rows: {rows} · Columns used: {used} of {columns}</source>
        <translation>{rows} 行 · 使用 {columns} 列中的 {used} 列</translation>
    </message>
    <message>
        <source>{width} × {height} pixels</source>
        <translation>{width} × {height} 像素</translation>
    </message>
    <message>
        <source>Go to the Data page</source>
        <translation>转到“数据”页</translation>
    </message>
    <message>
        <source>More advice: {count}</source>
        <translation>还有 {count} 条建议</translation>
    </message>
    <message>
        <source>Export a figure</source>
        <translation>导出图表</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>X label</source>
        <translation>X 轴标签</translation>
    </message>
    <message>
        <source>Y label</source>
        <translation>Y 轴标签</translation>
    </message>
    <message>
        <source>Least X</source>
        <translation>X 轴下限</translation>
    </message>
    <message>
        <source>Greatest X</source>
        <translation>X 轴上限</translation>
    </message>
    <message>
        <source>Least Y</source>
        <translation>Y 轴下限</translation>
    </message>
    <message>
        <source>Greatest Y</source>
        <translation>Y 轴上限</translation>
    </message>
    <message>
        <source>In a small table</source>
        <translation>行数较少时显示</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>隐藏</translation>
    </message>
    <message>
        <source>Row names</source>
        <translation>行名</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Dots per inch</source>
        <translation>分辨率（dpi）</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>图例</translation>
    </message>
    <message>
        <source>Print style: greys and markers</source>
        <translation>打印样式：灰度加标记</translation>
    </message>
    <message>
        <source>Variants</source>
        <translation>套数</translation>
    </message>
    <message>
        <source>Set an exercise</source>
        <translation>出练习题</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Write…</source>
        <translation>生成…</translation>
    </message>
    <message>
        <source>Each variant has small whole numbers, no ties, and three or four rounds. You get question sheets, a worked key and a project for each. This is variant 1.</source>
        <translation>每套题都只用较小的整数，没有距离并列，需要三到四轮。将生成题目、参考解答和每套题的项目文件。下图为第 1 套。</translation>
    </message>
    <message>
        <source>Where to make the exercise&apos;s folder</source>
        <translation>选择存放练习题文件夹的位置</translation>
    </message>
    <message>
        <source>exercise {number}</source>
        <translation>练习 {number}</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>X limits</source>
        <translation>X 轴范围</translation>
    </message>
    <message>
        <source>Y limits</source>
        <translation>Y 轴范围</translation>
    </message>
    <message>
        <source>auto</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Leave it empty to fit the data.</source>
        <translation>留空则随数据自动确定。</translation>
    </message>
    <message>
        <source>Legend entry {number}</source>
        <translation>图例项 {number}</translation>
    </message>
    <message>
        <source>Drawing…</source>
        <translation>正在绘图…</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>所有文件</translation>
    </message>
    <message>
        <source>Tables, pictures and projects</source>
        <translation>表格、图片和项目</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>“{name}” exists already. Replace it?</source>
        <translation>“{name}”已存在。是否替换？</translation>
    </message>
    <message>
        <source>Generate data</source>
        <translation>生成数据</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Number of points</source>
        <translation>点数</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>组数</translation>
    </message>
    <message>
        <source>Dimensions</source>
        <translation>维数</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>分散程度</translation>
    </message>
    <message>
        <source>Generate</source>
        <translation>生成</translation>
    </message>
    <message>
        <source>The goal</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>k-means splits n points into k clusters so as to make the criterion function J = Σ‖x − c‖² small: the sum of squared distances from each point x to its cluster centre c. J is also written w. E is the same sum without the squares.</source>
        <translation>k-means 把 n 个点划分为 k 个簇，使准则函数 J = Σ‖x − c‖² 尽量小。J 是每个点 x 到所属聚类中心 c 的距离平方和，也记作 w。E 是不取平方的距离之和。</translation>
    </message>
    <message>
        <source>The method</source>
        <translation>算法</translation>
    </message>
    <message>
        <source>Choose k starting centres. Then repeat two steps. Assign: each point joins its nearest centre; in a tie, the lowest cluster number wins. Update: each centre moves to the mean of its points. Neither step can raise J, so the run ends. The iteration that confirms that nothing changed is counted. A cluster left empty takes the point farthest from its own centre.</source>
        <translation>先选取 k 个初始聚类中心，再重复以下两步。分配：每个点归入最近的中心；距离相等时，取编号最小的簇。更新：每个中心移到本簇各点的均值处。这两步都不会使 J 增大，所以算法必然终止。确认不再变化的那一次迭代也计入迭代次数。出现空簇时，它会接收离所属中心最远的点。</translation>
    </message>
    <message>
        <source>The cost</source>
        <translation>时间复杂度</translation>
    </message>
    <message>
        <source>Each iteration measures n points against k centres, so t iterations cost O(k·n·t) distances. t is usually a few dozen at most.</source>
        <translation>每次迭代要计算 n 个点到 k 个中心的距离，因此 t 次迭代共需 O(k·n·t) 次距离计算。t 通常不过几十。</translation>
    </message>
    <message>
        <source>Choosing k</source>
        <translation>如何选择 k</translation>
    </message>
    <message>
        <source>J falls as k grows, so the least J cannot choose k. The elbow method takes the k after which J falls much more slowly. The silhouette, from −1 to 1, says how much nearer points are to their own cluster than to the next.</source>
        <translation>J 随 k 增大而减小，所以不能按 J 最小来选择 k。肘部法则选取这样的 k：在它之后，J 的下降明显变缓。轮廓系数的取值为 −1 到 1，表示各点离本簇比离最近的其他簇近多少。</translation>
    </message>
    <message>
        <source>The limits</source>
        <translation>局限性</translation>
    </message>
    <message>
        <source>A run ends in a local optimum that depends on its start; Find best searches for a better one. k-means expects round clusters of similar size, is pulled by outliers, and lets a column of large numbers decide everything unless you standardise. It finds k clusters even where there are none. For outliers try k-medoids, and for categories k-modes. The Examples menu demonstrates each limit.</source>
        <translation>算法收敛到局部最优，结果取决于初始中心；“寻找最佳”会搜索更好的结果。k-means 假定各簇呈球形且大小相近，易受离群点影响；若不标准化，数值大的列会决定一切。即使数据中没有簇，它也会分出 k 个。有离群点时可试 k-medoids，类别数据可试 k-modes。“示例”菜单演示了每一种局限。</translation>
    </message>
    <message>
        <source>If your answer differs</source>
        <translation>如果你的答案不同</translation>
    </message>
    <message>
        <source>Compare the starts, the tie rule, and whether you summed distances (E) or their squares (J). Libraries often restart several times, or assign once more after the last update. The Working tab writes out each step, and Check my answer finds where you part.</source>
        <translation>请比较初始中心、距离相等时的规则，以及求和的是距离（E）还是距离的平方（J）。程序库往往会多次重新初始化，或在最后一次更新后再分配一次。“计算过程”选项卡写出了每一步，“核对我的答案”可找出分歧所在。</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>滚轮</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>Drag the background, or with the right button</source>
        <translation>拖动背景，或按住右键拖动</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>平移</translation>
    </message>
    <message>
        <source>Drag a star</source>
        <translation>拖动星标</translation>
    </message>
    <message>
        <source>Set the starting centres</source>
        <translation>设置初始聚类中心</translation>
    </message>
    <message>
        <source>Shift + click</source>
        <translation>Shift + 单击</translation>
    </message>
    <message>
        <source>Add to the selection</source>
        <translation>加选</translation>
    </message>
    <message>
        <source>Letters, arrows and Space act while the plot has the keyboard; Esc gives it back.</source>
        <translation>字母键、方向键和空格键在图获得键盘焦点时生效；按 Esc 可把焦点交还给图。</translation>
    </message>
    <message>
        <source>A k-means workbench, free under the MIT licence.</source>
        <translation>k-means 聚类工作台，以 MIT 许可证发布的自由软件。</translation>
    </message>
    <message>
        <source>Built on Qt, pyqtgraph, NumPy, Numba, pandas and matplotlib.</source>
        <translation>基于 Qt、pyqtgraph、NumPy、Numba、pandas 和 matplotlib 构建。</translation>
    </message>
    <message>
        <source>The Chinese translations were made by a language model.</source>
        <translation>中文翻译由语言模型完成。</translation>
    </message>
    <message>
        <source>Import options</source>
        <translation>导入选项</translation>
    </message>
    <message>
        <source>Detect</source>
        <translation>自动检测</translation>
    </message>
    <message>
        <source>Separator</source>
        <translation>分隔符</translation>
    </message>
    <message>
        <source>Point: 1,234.5</source>
        <translation>句点：1,234.5</translation>
    </message>
    <message>
        <source>Comma: 1.234,5</source>
        <translation>逗号：1.234,5</translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation>小数点符号</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>A sheet, a MAT variable, a file in a zip or a key in JSON</source>
        <translation>工作表、MAT 变量、zip 中的文件或 JSON 中的键</translation>
    </message>
    <message>
        <source>Header rows</source>
        <translation>表头行数</translation>
    </message>
    <message>
        <source>Sheet or table</source>
        <translation>工作表或表格</translation>
    </message>
    <message>
        <source>0 means no header</source>
        <translation>0 表示无表头</translation>
    </message>
    <message>
        <source>How many rows the column names take up</source>
        <translation>列名占几行</translation>
    </message>
    <message>
        <source>Swap rows and columns</source>
        <translation>行列互换</translation>
    </message>
    <message>
        <source>For a file that has a point in each column</source>
        <translation>用于每一列是一个点的文件</translation>
    </message>
    <message>
        <source>Header line</source>
        <translation>表头所在行</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Cluster</source>
        <translation>聚类(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>Ex&amp;amples</source>
        <translation>示例(&amp;A)</translation>
    </message>
    <message>
        <source>E&amp;xport</source>
        <translation>导出(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>Textbook exercises</source>
        <translation>教材习题</translation>
    </message>
    <message>
        <source>Demonstrations</source>
        <translation>教学演示</translation>
    </message>
    <message>
        <source>Real data</source>
        <translation>真实数据</translation>
    </message>
    <message>
        <source>Open recent</source>
        <translation>最近打开</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>重命名…</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Presentation</source>
        <translation>演示</translation>
    </message>
    <message>
        <source>← back</source>
        <translation>← 后退</translation>
    </message>
    <message>
        <source>→ step</source>
        <translation>→ 单步</translation>
    </message>
    <message>
        <source>Enter run</source>
        <translation>Enter 运行</translation>
    </message>
    <message>
        <source>Home start</source>
        <translation>Home 起点</translation>
    </message>
    <message>
        <source>End finish</source>
        <translation>End 完成</translation>
    </message>
    <message>
        <source>H halves</source>
        <translation>H 半步</translation>
    </message>
    <message>
        <source>N new start</source>
        <translation>N 换初始中心</translation>
    </message>
    <message>
        <source>B best</source>
        <translation>B 最优</translation>
    </message>
    <message>
        <source>P pin</source>
        <translation>P 固定</translation>
    </message>
    <message>
        <source>W working</source>
        <translation>W 计算过程</translation>
    </message>
    <message>
        <source>C caption</source>
        <translation>C 说明</translation>
    </message>
    <message>
        <source>[ previous</source>
        <translation>[ 上一个</translation>
    </message>
    <message>
        <source>] next example</source>
        <translation>] 下一个示例</translation>
    </message>
    <message>
        <source>Esc leave</source>
        <translation>Esc 退出</translation>
    </message>
    <message>
        <source>What the X axis shows</source>
        <translation>X 轴显示的内容</translation>
    </message>
    <message>
        <source>What the Y axis shows</source>
        <translation>Y 轴显示的内容</translation>
    </message>
    <message>
        <source>What the Z axis shows</source>
        <translation>Z 轴显示的内容</translation>
    </message>
    <message>
        <source>Scatter of points and centres</source>
        <translation>数据点和聚类中心的散点图</translation>
    </message>
    <message>
        <source>Click to add points, or drop a file here.</source>
        <translation>单击以添加点，或把文件拖放到此处。</translation>
    </message>
    <message>
        <source>The number of clusters</source>
        <translation>簇的个数</translation>
    </message>
    <message>
        <source>Where the centres start</source>
        <translation>初始聚类中心的选取方法</translation>
    </message>
    <message>
        <source>The weight of one mismatch; clear it for the default</source>
        <translation>每个不匹配项的权重；留空则使用默认值</translation>
    </message>
    <message>
        <source>Near 1 the clusters are sharp; the higher, the more they blend</source>
        <translation>接近 1 时各簇界限分明；越大，各簇越交融</translation>
    </message>
    <message>
        <source>Add centres while a row is beyond θ × the distance between the first two</source>
        <translation>只要有行的距离超过 θ × 前两个中心的距离，就继续增加中心</translation>
    </message>
    <message>
        <source>Such as 0.5; it sets k</source>
        <translation>如 0.5；由它决定 k</translation>
    </message>
    <message>
        <source>Update the means after all the rows, or after each row that moves</source>
        <translation>在所有行都分配后更新均值，或每移动一行就更新</translation>
    </message>
    <message>
        <source>One seed always gives one result</source>
        <translation>同一个种子总是得到同一个结果</translation>
    </message>
    <message>
        <source>When the run stops</source>
        <translation>运行何时停止</translation>
    </message>
    <message>
        <source>The drop at or below which the run stops</source>
        <translation>降幅不超过此值时停止运行</translation>
    </message>
    <message>
        <source>The most iterations</source>
        <translation>最大迭代次数</translation>
    </message>
    <message>
        <source>In CIELAB, distances follow what the eye sees more closely</source>
        <translation>在 CIELAB 中，距离更接近人眼的感受</translation>
    </message>
    <message>
        <source>The weight of each pixel&apos;s place. With more, the clusters become regions.</source>
        <translation>像素位置的权重。权重越大，簇越接近成片的区域。</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>颜色空间</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>The seed, the stop rule, and the method&apos;s own settings</source>
        <translation>随机种子、停止条件和该方法的专有设置</translation>
    </message>
    <message>
        <source>Typed…</source>
        <translation>手动输入…</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>Stop when</source>
        <translation>停止条件</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>最多</translation>
    </message>
    <message>
        <source>iterations</source>
        <translation>次迭代</translation>
    </message>
    <message>
        <source>“{name}” is in use. Choose a new folder.</source>
        <translation>“{name}”已被占用。请选择一个新文件夹。</translation>
    </message>
    <message>
        <source>k-means exercise</source>
        <translation>k-means 练习</translation>
    </message>
    <message>
        <source>Worked key</source>
        <translation>参考解答</translation>
    </message>
    <message>
        <source>k-means exercise, variant {number}</source>
        <translation>k-means 练习，第 {number} 套</translation>
    </message>
    <message>
        <source>Name: ____________________    Student number: ______________</source>
        <translation>姓名：____________________    学号：______________</translation>
    </message>
    <message>
        <source>1. In each round, give every point&apos;s distance to each centre, and its cluster.</source>
        <translation>1. 写出每一轮中各点到各中心的距离及其所属的簇。</translation>
    </message>
    <message>
        <source>2. After each round, give the new centres, to two decimals or as fractions.</source>
        <translation>2. 写出每一轮之后的新中心，保留两位小数或写成分数。</translation>
    </message>
    <message>
        <source>3. Stop after the round in which no point changes cluster.</source>
        <translation>3. 某一轮中没有点改变所属的簇时停止。</translation>
    </message>
    <message>
        <source>4. Give the final clusters, and J: the {objective}.</source>
        <translation>4. 写出最终的各簇，以及 J（{objective}）。</translation>
    </message>
    <message>
        <source>Make {k} clusters by k-means, starting with centres at {points}.</source>
        <translation>用 k-means 将下列各点分为 {k} 个簇，初始中心为 {points}。</translation>
    </message>
    <message>
        <source>Use the Euclidean distance.</source>
        <translation>使用欧氏距离。</translation>
    </message>
    <message>
        <source>Use the Manhattan distance, and the mean for each centre.</source>
        <translation>使用曼哈顿距离，中心取均值。</translation>
    </message>
    <message>
        <source>Seed {seed}</source>
        <translation>种子 {seed}</translation>
    </message>
    <message>
        <source>variant</source>
        <translation>题号</translation>
    </message>
    <message>
        <source>rounds</source>
        <translation>轮数</translation>
    </message>
    <message>
        <source>clusters</source>
        <translation>各簇</translation>
    </message>
    <message>
        <source>centres</source>
        <translation>中心</translation>
    </message>
    <message>
        <source>Nothing changes</source>
        <translation>不再变化</translation>
    </message>
    <message>
        <source>J drops by ≤ ε</source>
        <translation>J 的降幅 ≤ ε</translation>
    </message>
    <message>
        <source>E drops by ≤ ε</source>
        <translation>E 的降幅 ≤ ε</translation>
    </message>
    <message>
        <source>Not used</source>
        <translation>不使用</translation>
    </message>
    <message>
        <source>“{text}” is not a number.</source>
        <translation>“{text}”不是数值。</translation>
    </message>
    <message>
        <source>Copy as Markdown</source>
        <translation>复制为 Markdown</translation>
    </message>
    <message>
        <source>Copy as LaTeX</source>
        <translation>复制为 LaTeX</translation>
    </message>
    <message>
        <source>Edited since the data was read</source>
        <translation>读入数据后编辑过</translation>
    </message>
    <message>
        <source>That is too much to copy. Select fewer rows, or export.</source>
        <translation>内容太多，无法复制。请少选一些行，或改用导出。</translation>
    </message>
    <message>
        <source>Runs of each</source>
        <translation>每种方法的运行次数</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Click a dot to replay that run.</source>
        <translation>单击圆点可重放那次运行。</translation>
    </message>
    <message>
        <source>Press Compare to try each kind of start.</source>
        <translation>按“比较”尝试各种初始化方法。</translation>
    </message>
    <message>
        <source>Start from these</source>
        <translation>从这些中心开始</translation>
    </message>
    <message>
        <source>Try these</source>
        <translation>试用这些中心</translation>
    </message>
    <message>
        <source>One centre to a line, in the data&apos;s units: {columns}. Each point keeps its cluster.</source>
        <translation>每行一个中心，使用数据的原始单位：{columns}。各点所属的簇不变。</translation>
    </message>
    <message>
        <source>Type or paste points, a table or distances, as the exercise prints them.</source>
        <translation>照题目的写法输入或粘贴点、表格或距离。</translation>
    </message>
    <message>
        <source>Type the data</source>
        <translation>输入数据</translation>
    </message>
    <message>
        <source>Use this data</source>
        <translation>使用这些数据</translation>
    </message>
    <message>
        <source>Centres, in the data&apos;s units: {columns}. Or rows, such as “A1, B1” or “rows 1, 4”. Or a partition, such as “{{A, B}} {{C, D}}” or “labels 1, 1, 2, 2”. It sets k.</source>
        <translation>输入中心（原始单位：{columns}）；或行，如“A1, B1”、“行 1, 4”；或划分，如“{{A, B}} {{C, D}}”、“标签 1, 1, 2, 2”。k 随之确定。</translation>
    </message>
    <message>
        <source>Give your centres, a cluster label for each row, or the members of each cluster in braces, as you or your program wrote them. Order and numbering do not matter.</source>
        <translation>请给出你的中心、每行的簇标签，或用花括号列出各簇的成员，照你或程序写出的样子即可。顺序和编号不影响结果。</translation>
    </message>
    <message>
        <source>Check my answer</source>
        <translation>核对我的答案</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>比较对象</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>核对</translation>
    </message>
    <message>
        <source>Iteration {number}, in view, or the end</source>
        <translation>当前的第 {number} 次迭代，或最终结果</translation>
    </message>
    <message>
        <source>The end of the run</source>
        <translation>最终结果</translation>
    </message>
    <message>
        <source>Checking</source>
        <translation>正在核对</translation>
    </message>
    <message>
        <source>Say what to watch. Saved with a project, it makes a demonstration of your own.</source>
        <translation>写下观察要点。随项目保存后，就成了你自己的教学演示。</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>说明文字</translation>
    </message>
    <message>
        <source>Set caption</source>
        <translation>设置说明文字</translation>
    </message>
    <message>
        <source>What the table shows</source>
        <translation>表格显示的内容</translation>
    </message>
    <message>
        <source>Rows to write out</source>
        <translation>要写出的行</translation>
    </message>
    <message>
        <source>Rows by name or number, such as 6 or A1, B1</source>
        <translation>行的名称或编号，如 6 或 A1, B1</translation>
    </message>
    <message>
        <source>The step written out</source>
        <translation>这一步的详细计算</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>行</translation>
    </message>
    <message>
        <source>First centre</source>
        <translation>第一个中心</translation>
    </message>
    <message>
        <source>Squared distances</source>
        <translation>距离的平方</translation>
    </message>
    <message>
        <source>“{text}” names no row that is clustered.</source>
        <translation>“{text}”不是参与聚类的行。</translation>
    </message>
    <message>
        <source>If each column is a point, give --transpose.</source>
        <translation>如果每一列是一个点，请加上 --transpose。</translation>
    </message>
    <message>
        <source>Give {option} one of: {choices}</source>
        <translation>请把 {option} 设为以下之一：{choices}</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>报告</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>作者</translation>
    </message>
    <message>
        <source>Student number</source>
        <translation>学号</translation>
    </message>
    <message>
        <source>optional</source>
        <translation>选填</translation>
    </message>
    <message>
        <source>Sections</source>
        <translation>章节</translation>
    </message>
    <message>
        <source>Line {line} may be a header of numbers, or a row. Say which.</source>
        <translation>第 {line} 行可能是由数字组成的表头，也可能是数据。请指明。</translation>
    </message>
    <message>
        <source>This is a web page, not a table. Open it in Excel and save it as XLSX.</source>
        <translation>这是网页，不是表格。请用 Excel 打开并另存为 XLSX。</translation>
    </message>
    <message>
        <source>The numbers are printed rounded, with the common factor {factor}. Save them in full, as MATLAB&apos;s writematrix does.</source>
        <translation>这些数经过舍入，并带有公因子 {factor}。请保存完整数值，如使用 MATLAB 的 writematrix。</translation>
    </message>
    <message>
        <source>The project is damaged: its run does not fit its table. Open another copy.</source>
        <translation>项目已损坏：其中的运行与表格不符。请打开其他副本。</translation>
    </message>
    <message>
        <source>Unfinished run</source>
        <translation>未完成的运行</translation>
    </message>
    <message>
        <source>Finish the run</source>
        <translation>运行到底</translation>
    </message>
    <message>
        <source>Use the frame in view</source>
        <translation>使用当前这一步</translation>
    </message>
    <message>
        <source>In view: {step}. The clusters may still change.</source>
        <translation>当前显示：{step}。各簇仍可能变化。</translation>
    </message>
    <message>
        <source>No step has been taken, so each row has only its nearest starting centre.</source>
        <translation>尚未运行任何一步，各行只有离它最近的初始聚类中心。</translation>
    </message>
    <message>
        <source>Finish it to get the result. The frame in view is marked as unfinished.</source>
        <translation>运行到底即可得到结果。若使用当前这一步，会标明运行未完成。</translation>
    </message>
    <message>
        <source>θ sets k. Give one of them, not both.</source>
        <translation>k 由 θ 决定。请只给出其中一个。</translation>
    </message>
    <message>
        <source>θ belongs to the start maxmin. Choose that start, or leave θ out.</source>
        <translation>θ 只用于 maxmin 初始方式。请选择该方式，或去掉 θ。</translation>
    </message>
    <message>
        <source>{method} has no {name}. Leave it out.</source>
        <translation>{method} 没有 {name}。请去掉它。</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>No</source>
        <translation>否</translation>
    </message>
    <message>
        <source>Give a whole number, {least} or more.</source>
        <translation>请输入不小于 {least} 的整数。</translation>
    </message>
    <message>
        <source>Give a whole number from {least} to {most}.</source>
        <translation>请输入 {least} 到 {most} 之间的整数。</translation>
    </message>
    <message>
        <source>Give a number above {least:g}.</source>
        <translation>请输入大于 {least:g} 的数。</translation>
    </message>
    <message>
        <source>Give a number, {least:g} or more.</source>
        <translation>请输入不小于 {least:g} 的数。</translation>
    </message>
    <message>
        <source>Give a finite number.</source>
        <translation>请输入有限的数。</translation>
    </message>
    <message>
        <source>Choose one of: {names}.</source>
        <translation>请从以下选择一个：{names}。</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>Split, with its fall in J</source>
        <translation>分裂次序及 J 的降幅</translation>
    </message>
    <message>
        <source>Tree of splits</source>
        <translation>分裂树</translation>
    </message>
    <message>
        <source>How the clusters split as k grows</source>
        <translation>k 增大时簇如何分裂</translation>
    </message>
    <message>
        <source>“{name}” is not a project. Give the project first, then the new file. The command run makes a project with --out NAME.kmeans.</source>
        <translation>“{name}”不是项目文件。请先给出项目，再给出新文件。run 命令加上 --out NAME.kmeans 即可生成项目。</translation>
    </message>
    <message>
        <source>Best k: {first}.</source>
        <translation>最佳 k：{first}。</translation>
    </message>
    <message>
        <source>Best k: {first}, then {second}.</source>
        <translation>最佳 k：{first}，其次是 {second}。</translation>
    </message>
    <message>
        <source>Best k: {first}, then {second} and {third}.</source>
        <translation>最佳 k：{first}，其次是 {second} 和 {third}。</translation>
    </message>
    <message>
        <source>Strong evidence</source>
        <translation>证据强</translation>
    </message>
    <message>
        <source>Moderate evidence</source>
        <translation>证据中等</translation>
    </message>
    <message>
        <source>Weak evidence</source>
        <translation>证据弱</translation>
    </message>
    <message>
        <source>No evidence of clusters</source>
        <translation>没有存在簇的证据</translation>
    </message>
    <message>
        <source>The evidence is strong: the clusters stand well apart.</source>
        <translation>证据强：各簇彼此分得很开。</translation>
    </message>
    <message>
        <source>The evidence is moderate: the groups are clearer than in noise, but they overlap.</source>
        <translation>证据中等：各组比噪声中的更清晰，但彼此有重叠。</translation>
    </message>
    <message>
        <source>The evidence is weak: the groups are only a little clearer than in noise.</source>
        <translation>证据弱：各组只比噪声中的略为清晰。</translation>
    </message>
    <message>
        <source>There is no evidence of clusters with gaps between them: noise like this data divides about as well. The groups can still serve as segments of one cloud.</source>
        <translation>没有证据表明存在彼此分开的簇：与此数据相似的噪声也能分得差不多好。各组仍可作为同一整体的细分来使用。</translation>
    </message>
    <message>
        <source>The evidence is weak: so few rows could fall into groups by chance.</source>
        <translation>证据弱：行数这么少，也可能碰巧成组。</translation>
    </message>
    <message>
        <source>There is no evidence of clusters: the rows are too few to tell from noise.</source>
        <translation>没有存在簇的证据：行数太少，无法与噪声区分。</translation>
    </message>
    <message>
        <source>The best k may lie beyond this range. Widen it.</source>
        <translation>最佳 k 可能在此范围之外，请扩大范围。</translation>
    </message>
    <message>
        <source>Rows with a gap, which have no cluster: {count}.</source>
        <translation>有 {count} 行含缺失值，未归入任何簇。</translation>
    </message>
    <message>
        <source>Rows far beyond any that were clustered: {count}. Each is more than {limit} from its centre, which is {factor} times the farthest clustered row&apos;s distance. Check their values and units.</source>
        <translation>有 {count} 行远远超出原数据的范围：到所属中心的距离大于 {limit}，即原数据中最远距离的 {factor} 倍。请检查其数值和单位。</translation>
    </message>
    <message>
        <source>{method} cannot start from given centres.</source>
        <translation>{method} 不能从给定的中心开始。</translation>
    </message>
    <message>
        <source>high {column}</source>
        <translation>{column}高</translation>
    </message>
    <message>
        <source>very high {column}</source>
        <translation>{column}很高</translation>
    </message>
    <message>
        <source>low {column}</source>
        <translation>{column}低</translation>
    </message>
    <message>
        <source>very low {column}</source>
        <translation>{column}很低</translation>
    </message>
    <message>
        <source>around {row}</source>
        <translation>{row} 附近</translation>
    </message>
    <message>
        <source>high in every column</source>
        <translation>各项均高</translation>
    </message>
    <message>
        <source>low in every column</source>
        <translation>各项均低</translation>
    </message>
    <message>
        <source>near the average</source>
        <translation>接近平均水平</translation>
    </message>
    <message>
        <source>{one}, {other}</source>
        <translation>{one}、{other}</translation>
    </message>
    <message>
        <source>highly stable</source>
        <translation>非常稳定</translation>
    </message>
    <message>
        <source>stable</source>
        <translation>稳定</translation>
    </message>
    <message>
        <source>doubtful</source>
        <translation>存疑</translation>
    </message>
    <message>
        <source>unstable</source>
        <translation>不稳定</translation>
    </message>
    <message>
        <source>The members of cluster {clusters} are in doubt.</source>
        <translation>簇 {clusters} 的成员存疑。</translation>
    </message>
    <message>
        <source>The members of clusters {clusters} are in doubt.</source>
        <translation>簇 {clusters} 的成员存疑。</translation>
    </message>
    <message>
        <source>Cluster {clusters} is unstable, and should not be trusted.</source>
        <translation>簇 {clusters} 不稳定，不可信。</translation>
    </message>
    <message>
        <source>Clusters {clusters} are unstable, and should not be trusted.</source>
        <translation>簇 {clusters} 不稳定，不可信。</translation>
    </message>
    <message>
        <source>Every cluster is stable.</source>
        <translation>每个簇都稳定。</translation>
    </message>
    <message>
        <source>Every cluster is highly stable.</source>
        <translation>每个簇都非常稳定。</translation>
    </message>
    <message>
        <source>Stability is a cluster&apos;s mean Jaccard index with its best match in {count} bootstrap resamples, each clustered again (Hennig, 2007).</source>
        <translation>稳定性是指：对 {count} 个自助重抽样样本分别重新聚类后，一个簇与其最佳匹配的平均 Jaccard 系数（Hennig，2007）。</translation>
    </message>
    <message>
        <source>They were drawn from a sample of about {rows} rows.</source>
        <translation>重抽样取自约 {rows} 行的样本。</translation>
    </message>
    <message>
        <source>Gaps in column “{name}” cost {count} of {rows} rows.</source>
        <translation>“{name}”列的缺失值使 {rows} 行中的 {count} 行无法聚类。</translation>
    </message>
    <message>
        <source>A cluster holds only one or two rows, which may be outliers. Rows: {rows}.</source>
        <translation>有的簇只含一两行，可能是离群值。行号：{rows}。</translation>
    </message>
    <message>
        <source>Most rows lie far out in some column, so they are not outliers. Take logs, or choose fewer columns.</source>
        <translation>多数行都在某一列上有极端值，因此不算离群值。请取对数，或少选几列。</translation>
    </message>
    <message>
        <source>Column “{name}” holds text, so it has no log.</source>
        <translation>“{name}”列是文本，无法取对数。</translation>
    </message>
    <message>
        <source>No column has just the categories “{order}”. Name the column, as in size=small&lt;large.</source>
        <translation>没有哪一列只含类别“{order}”。请写明列名，如 size=small&lt;large。</translation>
    </message>
    <message>
        <source>There is no row “{name}” to exclude. Give a row&apos;s name or a number from 1 to {count}.</source>
        <translation>没有可排除的行“{name}”。请给出行名或 1 到 {count} 的行号。</translation>
    </message>
    <message>
        <source>blank</source>
        <translation>空白</translation>
    </message>
    <message>
        <source>Treated as missing: {values} (in {names}).</source>
        <translation>当作缺失值：{values}（{names}）。</translation>
    </message>
    <message>
        <source>Read as 0: {values} (in {names}).</source>
        <translation>读作 0：{values}（{names}）。</translation>
    </message>
    <message>
        <source>Counted from 1 in this order: {values} (in {names}).</source>
        <translation>按此顺序从 1 起计数：{values}（{names}）。</translation>
    </message>
    <message>
        <source>Clustered as ln(1 + x): {names}.</source>
        <translation>按 ln(1 + x) 聚类：{names}。</translation>
    </message>
    <message>
        <source>Rows excluded: {count} ({rows}).</source>
        <translation>已排除 {count} 行（{rows}）。</translation>
    </message>
    <message>
        <source>Line {line} is not valid ARFF, or does not fit the attributes: “{text}”. Correct that line.</source>
        <translation>第 {line} 行不是有效的 ARFF，或与属性不符：“{text}”。请修改该行。</translation>
    </message>
    <message>
        <source>“{name}” is JSON, but holds no table. Save a list with one record per row.</source>
        <translation>“{name}”是 JSON，但其中没有表格。请保存为列表，每行一条记录。</translation>
    </message>
    <message>
        <source>The JSON is nested too deeply to be a table.</source>
        <translation>JSON 嵌套过深，不是表格。</translation>
    </message>
    <message>
        <source>A record has the key “{name}” twice. Remove one.</source>
        <translation>一条记录中的键“{name}”出现了两次。请删除一个。</translation>
    </message>
    <message>
        <source>The JSON is cut short or has a mistake in line {line}, at character {place}. Correct it there.</source>
        <translation>JSON 不完整，或第 {line} 行第 {place} 个字符处有误。请在该处修改。</translation>
    </message>
    <message>
        <source>“{name}” is damaged, or its text has another encoding. Save it again, or choose its encoding.</source>
        <translation>“{name}”已损坏，或其文本使用了别的编码。请重新保存，或选择其编码。</translation>
    </message>
    <message>
        <source>“{name}” is damaged, or holds MATLAB tables or other objects. Save a plain matrix, or use writetable to save a CSV file.</source>
        <translation>“{name}”已损坏，或含有 MATLAB 的 table 等对象。请保存普通矩阵，或用 writetable 保存为 CSV 文件。</translation>
    </message>
    <message>
        <source>“{name}” holds no two-dimensional matrix of numbers. Save one as a variable of its own, outside any struct or cell array.</source>
        <translation>“{name}”中没有二维数值矩阵。请把矩阵保存为单独的变量，不要放在结构体或元胞数组中。</translation>
    </message>
    <message>
        <source>Copy the table in it and paste it here.</source>
        <translation>请复制其中的表格，再粘贴到这里。</translation>
    </message>
    <message>
        <source>Export the table from it as CSV.</source>
        <translation>请把其中的表格导出为 CSV。</translation>
    </message>
    <message>
        <source>a Word or other text document</source>
        <translation>Word 等文字文档</translation>
    </message>
    <message>
        <source>a PowerPoint presentation</source>
        <translation>PowerPoint 演示文稿</translation>
    </message>
    <message>
        <source>a Numbers or Pages document</source>
        <translation>Numbers 或 Pages 文稿</translation>
    </message>
    <message>
        <source>a PDF document</source>
        <translation>PDF 文档</translation>
    </message>
    <message>
        <source>a MAT file of version 7.3</source>
        <translation>7.3 版的 MAT 文件</translation>
    </message>
    <message>
        <source>Save it again in MATLAB with the option -v7.</source>
        <translation>请在 MATLAB 中用 -v7 选项重新保存。</translation>
    </message>
    <message>
        <source>an R data file</source>
        <translation>R 数据文件</translation>
    </message>
    <message>
        <source>Save the table in R with write.csv.</source>
        <translation>请在 R 中用 write.csv 保存表格。</translation>
    </message>
    <message>
        <source>a Python pickle</source>
        <translation>Python 的 pickle 文件</translation>
    </message>
    <message>
        <source>an HDF5 file</source>
        <translation>HDF5 文件</translation>
    </message>
    <message>
        <source>a database</source>
        <translation>数据库</translation>
    </message>
    <message>
        <source>a SAS data file</source>
        <translation>SAS 数据文件</translation>
    </message>
    <message>
        <source>a HEIC, AVIF or GIF picture</source>
        <translation>HEIC、AVIF 或 GIF 图片</translation>
    </message>
    <message>
        <source>Save it as JPEG or PNG.</source>
        <translation>请另存为 JPEG 或 PNG。</translation>
    </message>
    <message>
        <source>a Feather file</source>
        <translation>Feather 文件</translation>
    </message>
    <message>
        <source>an archive other than zip or gzip</source>
        <translation>zip 和 gzip 以外的压缩包</translation>
    </message>
    <message>
        <source>Unpack it, then open the table.</source>
        <translation>请先解压，再打开其中的表格。</translation>
    </message>
    <message>
        <source>“{name}” is {kind}, which cannot be opened. {remedy}</source>
        <translation>“{name}”是{kind}，无法打开。{remedy}</translation>
    </message>
    <message>
        <source>The file holds no table “{name}”. Choose one of: {names}.</source>
        <translation>文件中没有表格“{name}”。请从中选择：{names}。</translation>
    </message>
    <message>
        <source>“{name}” is a zip archive with no table in it, such as a CSV or XLSX file.</source>
        <translation>“{name}”是 zip 压缩包，但其中没有 CSV、XLSX 之类的表格。</translation>
    </message>
    <message>
        <source>“{name}” has a password. Unpack it, then open the table.</source>
        <translation>“{name}”有密码。请先解压，再打开其中的表格。</translation>
    </message>
    <message>
        <source>title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>comment</source>
        <translation>注释</translation>
    </message>
    <message>
        <source>units</source>
        <translation>单位</translation>
    </message>
    <message>
        <source>total of other rows</source>
        <translation>其他行的合计</translation>
    </message>
    <message>
        <source>mean of other rows</source>
        <translation>其他行的均值</translation>
    </message>
    <message>
        <source>footnote</source>
        <translation>脚注</translation>
    </message>
    <message>
        <source>Points and commas are both read as decimal marks in: {places}.</source>
        <translation>以下列中的点和逗号都按小数点读取：{places}。</translation>
    </message>
    <message>
        <source>The value of merged cells is repeated in each of them: {places}.</source>
        <translation>合并单元格的值已填入其中每个单元格：{places}。</translation>
    </message>
    <message>
        <source>Rows that are hidden in the sheet are included: {places}.</source>
        <translation>已包含工作表中隐藏的行：{places}。</translation>
    </message>
    <message>
        <source>Columns that are hidden in the sheet are included: {places}.</source>
        <translation>已包含工作表中隐藏的列：{places}。</translation>
    </message>
    <message>
        <source>Cells that stand apart from the table are left out: {places}.</source>
        <translation>已略去远离表格的单元格：{places}。</translation>
    </message>
    <message>
        <source>Line {line} cannot be a row of this table.</source>
        <translation>文件第 {line} 行不能作为此表的一行。</translation>
    </message>
    <message>
        <source>Bisecting k-means</source>
        <translation>二分 k-means</translation>
    </message>
    <message>
        <source>One cluster</source>
        <translation>单个簇</translation>
    </message>
    <message>
        <source>There are k clusters, so the splitting is done.</source>
        <translation>已有 k 个簇，分裂结束。</translation>
    </message>
    <message>
        <source>All points begin in one cluster.</source>
        <translation>开始时所有点同属一个簇。</translation>
    </message>
    <message>
        <source>points split off</source>
        <translation>分出的点数</translation>
    </message>
    <message>
        <source>Each cluster&apos;s best split in two is sought.</source>
        <translation>为每个簇寻找最好的二分方式。</translation>
    </message>
    <message>
        <source>No centre moved.</source>
        <translation>中心都没有移动。</translation>
    </message>
    <message>
        <source>Cluster {old} was split: it keeps {kept} of its points, and cluster {new} takes {taken}. J fell by {gain}.</source>
        <translation>簇 {old} 被一分为二：它保留 {kept} 个点，簇 {new} 得到 {taken} 个点。J 下降了 {gain}。</translation>
    </message>
    <message>
        <source>The fall in J from each cluster&apos;s best split: {gains}</source>
        <translation>各簇最好的分裂使 J 下降：{gains}</translation>
    </message>
    <message>
        <source>Fuzzy c-means</source>
        <translation>模糊 c-means</translation>
    </message>
    <message>
        <source>sum of squared distances, weighted by membership</source>
        <translation>按隶属度加权的距离平方和</translation>
    </message>
    <message>
        <source>weighted squared distance</source>
        <translation>加权距离平方</translation>
    </message>
    <message>
        <source>Each centre moved to the mean of all points, weighted by membership.</source>
        <translation>每个中心移到所有点按隶属度加权的均值处。</translation>
    </message>
    <message>
        <source>The centres have stopped moving, so the run has converged.</source>
        <translation>中心不再移动，运行已收敛。</translation>
    </message>
    <message>
        <source>Each point is about to be shared among the centres.</source>
        <translation>每个点即将按比例分给各个中心。</translation>
    </message>
    <message>
        <source>Each point was shared among the centres, the nearest getting most.</source>
        <translation>每个点按比例分给各个中心，最近的中心得到最多。</translation>
    </message>
    <message>
        <source>Row {row}: {working}</source>
        <translation>第 {row} 行：{working}</translation>
    </message>
    <message>
        <source>membership {cluster}</source>
        <translation>隶属度 {cluster}</translation>
    </message>
    <message>
        <source>This θ gives more than {most} clusters. Raise θ.</source>
        <translation>这个 θ 会产生超过 {most} 个簇。请增大 θ。</translation>
    </message>
    <message>
        <source>Centre 1 is the first row, row {row}.</source>
        <translation>中心 1 取最前面的一行，即第 {row} 行。</translation>
    </message>
    <message>
        <source>Row {row} is now the farthest, at {distance}. That is at most {limit}, so k = {k}.</source>
        <translation>现在最远的是第 {row} 行，距离为 {distance}，不超过 {limit}，所以 k = {k}。</translation>
    </message>
    <message>
        <source>Row {row} is the farthest from its nearest centre, at {distance}. It becomes centre {centre}.</source>
        <translation>第 {row} 行离其最近中心最远，距离为 {distance}，成为中心 {centre}。</translation>
    </message>
    <message>
        <source>A further centre must be farther than θ × {distance} = {limit}.</source>
        <translation>再增加的中心，其距离须大于 θ × {distance} = {limit}。</translation>
    </message>
    <message>
        <source>The columns were not scaled.</source>
        <translation>各列未做缩放。</translation>
    </message>
    <message>
        <source>Each numeric column was standardised to mean 0 and standard deviation 1.</source>
        <translation>各数值列均标准化为均值 0、标准差 1。</translation>
    </message>
    <message>
        <source>Each numeric column was scaled to run from 0 to 1.</source>
        <translation>各数值列均缩放到 0 至 1。</translation>
    </message>
    <message>
        <source>Each numeric column was centred on its median and divided by its interquartile range.</source>
        <translation>各数值列均减去中位数，再除以四分位距。</translation>
    </message>
    <message>
        <source>Solutions from k = {first} to {last} were compared.</source>
        <translation>另比较了 k = {first} 至 {last} 的聚类结果。</translation>
    </message>
    <message>
        <source>The software was kmeans-gui {version}.</source>
        <translation>所用软件为 kmeans-gui {version}。</translation>
    </message>
    <message>
        <source>{count} columns</source>
        <translation>{count} 列</translation>
    </message>
    <message>
        <source>The {rows} rows were clustered by a given matrix of distances.</source>
        <translation>按给定的距离矩阵对 {rows} 行进行了聚类。</translation>
    </message>
    <message>
        <source>The {rows} rows of {name} were clustered on {columns}.</source>
        <translation>以 {columns} 为变量，对 {name} 的 {rows} 行数据进行聚类。</translation>
    </message>
    <message>
        <source>The {rows} rows were clustered on {columns}.</source>
        <translation>以 {columns} 为变量，对 {rows} 行数据进行聚类。</translation>
    </message>
    <message>
        <source>The rows are pixels of a {width} × {height} picture, with colours in {space}.</source>
        <translation>各样本是一张 {width} × {height} 图片的像素，颜色空间为 {space}。</translation>
    </message>
    <message>
        <source>Position had the weight {weight:g}.</source>
        <translation>位置的权重为 {weight:g}。</translation>
    </message>
    <message>
        <source>Rows excluded beforehand: {count}.</source>
        <translation>事先排除 {count} 行。</translation>
    </message>
    <message>
        <source>Rows left out for a missing value: {count}.</source>
        <translation>因含缺失值而排除 {count} 行。</translation>
    </message>
    <message>
        <source>This left {rows} rows.</source>
        <translation>最终纳入 {rows} 行。</translation>
    </message>
    <message>
        <source>These values counted as missing: {values}.</source>
        <translation>以下取值视为缺失：{values}。</translation>
    </message>
    <message>
        <source>These values counted as 0: {values}.</source>
        <translation>以下取值视为 0：{values}。</translation>
    </message>
    <message>
        <source>Ordered categories counted as 1, 2, 3 in {names}.</source>
        <translation>{names} 中的有序类别依次记为 1、2、3 等。</translation>
    </message>
    <message>
        <source>Missing values were replaced by their column&apos;s median.</source>
        <translation>缺失值以所在列的中位数填补。</translation>
    </message>
    <message>
        <source>Missing values were replaced by their column&apos;s mean.</source>
        <translation>缺失值以所在列的均值填补。</translation>
    </message>
    <message>
        <source>The transform ln(1 + x) was applied to {names}.</source>
        <translation>对 {names} 做了 ln(1 + x) 变换。</translation>
    </message>
    <message>
        <source>The scaling was: {name}.</source>
        <translation>缩放方式为：{name}。</translation>
    </message>
    <message>
        <source>The method was {method}, whose criterion J is the {objective}.</source>
        <translation>聚类方法为 {method}，其准则 J 为{objective}。</translation>
    </message>
    <message>
        <source>The distance measure was {name}.</source>
        <translation>距离度量为{name}。</translation>
    </message>
    <message>
        <source>A mismatch of categories had the weight γ = {γ}.</source>
        <translation>类别不一致的权重为 γ = {γ}。</translation>
    </message>
    <message>
        <source>{setting}: {value}.</source>
        <translation>{setting}：{value}。</translation>
    </message>
    <message>
        <source>The number of clusters was set to k = {k}.</source>
        <translation>簇数设为 k = {k}。</translation>
    </message>
    <message>
        <source>The threshold θ = {θ} gave k = {k}.</source>
        <translation>由阈值 θ = {θ} 得到 k = {k}。</translation>
    </message>
    <message>
        <source>The solution with the lowest J that a search found was kept (seed {seed}).</source>
        <translation>保留搜索所得 J 最小的解（随机种子 {seed}）。</translation>
    </message>
    <message>
        <source>{start} (seed {seed})</source>
        <translation>{start}（随机种子 {seed}）</translation>
    </message>
    <message>
        <source>One run was made, with this start: {start}.</source>
        <translation>共运行一次，初始化方式为：{start}。</translation>
    </message>
    <message>
        <source>Iterations: {count}.</source>
        <translation>迭代 {count} 次。</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Outliers excluded: {count}.</source>
        <translation>已排除 {count} 个离群值。</translation>
    </message>
    <message>
        <source>No row that is clustered lies far out in any column.</source>
        <translation>参与聚类的行在各列中都没有极端值。</translation>
    </message>
    <message>
        <source>Finding outliers</source>
        <translation>正在查找离群值</translation>
    </message>
    <message>
        <source>{low} to {high}</source>
        <translation>{low} 至 {high}</translation>
    </message>
    <message>
        <source>{count} values: {names}</source>
        <translation>{count} 种取值：{names}</translation>
    </message>
    <message>
        <source>{values} → gap</source>
        <translation>{values} → 缺失</translation>
    </message>
    <message>
        <source>far</source>
        <translation>过远</translation>
    </message>
    <message>
        <source>new rows</source>
        <translation>新数据行数</translation>
    </message>
    <message>
        <source>new (%)</source>
        <translation>新数据（%）</translation>
    </message>
    <message>
        <source>original rows</source>
        <translation>原数据行数</translation>
    </message>
    <message>
        <source>original (%)</source>
        <translation>原数据（%）</translation>
    </message>
    <message>
        <source>Shares of the clusters</source>
        <translation>各簇占比</translation>
    </message>
    <message>
        <source>All together</source>
        <translation>综合</translation>
    </message>
    <message>
        <source>best k</source>
        <translation>最佳 k</translation>
    </message>
    <message>
        <source>second</source>
        <translation>第二</translation>
    </message>
    <message>
        <source>third</source>
        <translation>第三</translation>
    </message>
    <message>
        <source>Each criterion&apos;s picks</source>
        <translation>各指标的选择</translation>
    </message>
    <message>
        <source>The table “{title}” does not apply to this result. Choose one of: {names}.</source>
        <translation>“{title}”表不适用于此结果。请从以下选择：{names}。</translation>
    </message>
    <message>
        <source>Centres as z-scores</source>
        <translation>聚类中心的 z 分数</translation>
    </message>
    <message>
        <source>Mean, SD and median</source>
        <translation>均值、标准差和中位数</translation>
    </message>
    <message>
        <source>Categories by cluster</source>
        <translation>各簇的类别分布</translation>
    </message>
    <message>
        <source>Sums of squares and R²</source>
        <translation>平方和与 R²</translation>
    </message>
    <message>
        <source>ANOVA</source>
        <translation>方差分析</translation>
    </message>
    <message>
        <source>Distances between centres</source>
        <translation>聚类中心之间的距离</translation>
    </message>
    <message>
        <source>Silhouette by cluster</source>
        <translation>各簇的轮廓系数</translation>
    </message>
    <message>
        <source>Means of other columns</source>
        <translation>其他列的均值</translation>
    </message>
    <message>
        <source>Counts of other columns</source>
        <translation>其他列的频数</translation>
    </message>
    <message>
        <source>How many standard deviations each centre lies from the mean of the clustered values.</source>
        <translation>各中心与参与聚类的数值的均值相差多少个标准差。</translation>
    </message>
    <message>
        <source>all</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>median</source>
        <translation>中位数</translation>
    </message>
    <message>
        <source>In the data&apos;s units. SD divides by n − 1.</source>
        <translation>使用数据的原始单位。标准差的分母为 n − 1。</translation>
    </message>
    <message>
        <source>within cluster {name}</source>
        <translation>簇内：{name}</translation>
    </message>
    <message>
        <source>within all clusters</source>
        <translation>簇内合计</translation>
    </message>
    <message>
        <source>between clusters</source>
        <translation>簇间</translation>
    </message>
    <message>
        <source>total</source>
        <translation>合计</translation>
    </message>
    <message>
        <source>source</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>sum of squares</source>
        <translation>平方和</translation>
    </message>
    <message>
        <source>share of total</source>
        <translation>占总平方和的比例</translation>
    </message>
    <message>
        <source>R² is the share of the total that lies between clusters.</source>
        <translation>R² 是簇间平方和占总平方和的比例。</translation>
    </message>
    <message>
        <source>Squares are about the clusters&apos; means, in the space that was clustered.</source>
        <translation>平方和以各簇均值为基准，在聚类所用的空间中计算。</translation>
    </message>
    <message>
        <source>Categories are left out.</source>
        <translation>不含类别列。</translation>
    </message>
    <message>
        <source>MS between</source>
        <translation>簇间均方</translation>
    </message>
    <message>
        <source>MS within</source>
        <translation>簇内均方</translation>
    </message>
    <message>
        <source>F only describes which columns part the clusters most. The clusters were made to differ on these columns, so p is no test of whether they do. MS is the mean square.</source>
        <translation>F 仅用于描述哪些列最能区分各簇。各簇本就是按这些列划分的，因此 p 不能用来检验它们是否有差异。均方为平方和除以自由度。</translation>
    </message>
    <message>
        <source>By the method&apos;s own distance, in the space that was clustered.</source>
        <translation>按该方法自身的距离，在聚类所用的空间中计算。</translation>
    </message>
    <message>
        <source>mean silhouette</source>
        <translation>平均轮廓系数</translation>
    </message>
    <message>
        <source>below 0 (%)</source>
        <translation>小于 0（%）</translation>
    </message>
    <message>
        <source>Near 1 a row lies well inside its cluster; below 0 it is nearer to another.</source>
        <translation>接近 1 表示该行稳居本簇；小于 0 表示它更靠近另一个簇。</translation>
    </message>
    <message>
        <source>Means of the columns that were not clustered, without their gaps. F tests whether they differ between the clusters.</source>
        <translation>未参与聚类的列的均值，不含缺失值。F 检验它们在各簇之间是否有差异。</translation>
    </message>
    <message>
        <source>χ² only describes: the clusters were made to differ on these columns.</source>
        <translation>χ² 仅用于描述：各簇本就是按这些列划分的。</translation>
    </message>
    <message>
        <source>Counts in the columns that were not clustered, without their gaps. χ² tests whether they differ between the clusters.</source>
        <translation>未参与聚类的列的频数，不含缺失值。χ² 检验它们在各簇之间是否有差异。</translation>
    </message>
    <message>
        <source>category</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Percentages are of each cluster, and V is Cramér&apos;s.</source>
        <translation>百分比按各簇计算，V 为 Cramér&apos;s V。</translation>
    </message>
    <message>
        <source>p is rough for {names}: over a fifth of the expected counts are below 5.</source>
        <translation>{names} 的 p 值只是粗略估计：超过五分之一的期望频数小于 5。</translation>
    </message>
    <message>
        <source>cluster {number}</source>
        <translation>簇 {number}</translation>
    </message>
    <message>
        <source>Show the rest of the advice</source>
        <translation>显示其余建议</translation>
    </message>
    <message>
        <source>{count} more</source>
        <translation>还有 {count} 条</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>Views of the rows</source>
        <translation>各行的视图</translation>
    </message>
    <message>
        <source>Missing values</source>
        <translation>缺失值</translation>
    </message>
    <message>
        <source>Treat as missing</source>
        <translation>当作缺失值</translation>
    </message>
    <message>
        <source>Read as 0</source>
        <translation>读作 0</translation>
    </message>
    <message>
        <source>Read blank cells as 0</source>
        <translation>把空白单元格读作 0</translation>
    </message>
    <message>
        <source>Separate values with commas. The cells themselves stay as they are.</source>
        <translation>多个值用逗号分隔。单元格本身保持不变。</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>such as {example}</source>
        <translation>例如 {example}</translation>
    </message>
    <message>
        <source>Order of categories</source>
        <translation>类别的顺序</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>Use as numbers</source>
        <translation>当作数值</translation>
    </message>
    <message>
        <source>Use as categories</source>
        <translation>当作类别</translation>
    </message>
    <message>
        <source>Put the lowest first. They count as 1, 2, 3 and so on.</source>
        <translation>最低的排在最前，依次记为 1、2、3……</translation>
    </message>
    <message>
        <source>Not clustered</source>
        <translation>未参与聚类</translation>
    </message>
    <message>
        <source>Line {line}: {reason}</source>
        <translation>文件第 {line} 行：{reason}</translation>
    </message>
    <message>
        <source>Excluded</source>
        <translation>已排除</translation>
    </message>
    <message>
        <source>Has a gap</source>
        <translation>含缺失值</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>恢复为数据行</translation>
    </message>
    <message>
        <source>Make the selected skipped lines rows of the table</source>
        <translation>把选中的被跳过的行恢复为数据行</translation>
    </message>
    <message>
        <source>Clustered: {count}</source>
        <translation>参与聚类：{count}</translation>
    </message>
    <message>
        <source>With gaps, left out: {count}</source>
        <translation>因缺失值未使用：{count}</translation>
    </message>
    <message>
        <source>Excluded: {count}</source>
        <translation>已排除：{count}</translation>
    </message>
    <message>
        <source>Lines skipped: {count}</source>
        <translation>跳过的行：{count}</translation>
    </message>
    <message>
        <source>Box plots: {column}</source>
        <translation>箱线图：{column}</translation>
    </message>
    <message>
        <source>Click to highlight this cluster.</source>
        <translation>单击以突出显示此簇。</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>采用</translation>
    </message>
    <message>
        <source>Type a name</source>
        <translation>输入名称</translation>
    </message>
    <message>
        <source>The cluster&apos;s name. Click to edit it.</source>
        <translation>簇的名称。单击可编辑。</translation>
    </message>
    <message>
        <source>Name this cluster “{name}”.</source>
        <translation>将此簇命名为“{name}”。</translation>
    </message>
    <message>
        <source>1 row</source>
        <translation>1 行</translation>
    </message>
    <message>
        <source>{count} rows</source>
        <translation>{count} 行</translation>
    </message>
    <message>
        <source>Typical rows: {rows}</source>
        <translation>典型行：{rows}</translation>
    </message>
    <message>
        <source>Stability, from 0 to 1: how well this cluster is found again in resampled data.</source>
        <translation>稳定性（0 到 1）：在重抽样的数据中能在多大程度上再次找到此簇。</translation>
    </message>
    <message>
        <source>{column} is {category} in {share} of its rows, and in {overall} of all.</source>
        <translation>{column} 为 {category} 的行在本簇占 {share}，在全体中占 {overall}。</translation>
    </message>
    <message>
        <source>{column}: geometric mean {mean}, against {overall} in all rows (z = {z}).</source>
        <translation>{column}：几何均值 {mean}，全部行为 {overall}（z = {z}）。</translation>
    </message>
    <message>
        <source>{column}: mean {mean}, against {overall} in all rows (z = {z}).</source>
        <translation>{column}：均值 {mean}，全体为 {overall}（z = {z}）。</translation>
    </message>
    <message>
        <source>Leave the rows out</source>
        <translation>不使用这些行</translation>
    </message>
    <message>
        <source>Fill with the mean</source>
        <translation>用均值填补</translation>
    </message>
    <message>
        <source>Fill with the median</source>
        <translation>用中位数填补</translation>
    </message>
    <message>
        <source>What happens to rows with a gap in a numeric feature</source>
        <translation>如何处理数值特征含缺失值的行</translation>
    </message>
    <message>
        <source>Names shown: {shown} of {count}</source>
        <translation>已显示名称：{shown} / {count}</translation>
    </message>
    <message>
        <source>Excluded row</source>
        <translation>已排除的行</translation>
    </message>
    <message>
        <source>Typical</source>
        <translation>典型行</translation>
    </message>
    <message>
        <source>Each cluster&apos;s centre and most typical rows, as pictures</source>
        <translation>各簇的中心和最典型行的图像</translation>
    </message>
    <message>
        <source>Every pair of columns</source>
        <translation>各列两两对比</translation>
    </message>
    <message>
        <source>The first {shown} of {count} columns</source>
        <translation>{count} 列中的前 {shown} 列</translation>
    </message>
    <message>
        <source>{title} (a sample of {rows} rows)</source>
        <translation>{title}（抽样 {rows} 行）</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>原图</translation>
    </message>
    <message>
        <source>k = {k}, MSE = {mse}</source>
        <translation>k = {k}，MSE = {mse}</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>调色板</translation>
    </message>
    <message>
        <source>correct</source>
        <translation>正确</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>This data is not a picture.</source>
        <translation>此数据不是图片。</translation>
    </message>
    <message>
        <source>A distance matrix has a column for each row, but this table has {rows} rows and {columns} features. To leave a row out, exclude it.</source>
        <translation>距离矩阵的行数与列数应相等，但此表有 {rows} 行、{columns} 个特征。若要去掉某行，请排除该行。</translation>
    </message>
    <message>
        <source>Distances are used as they are. Switch scaling and logs off.</source>
        <translation>距离按原值使用。请关闭缩放和对数变换。</translation>
    </message>
    <message>
        <source>The distance from row {first} to row {second} must be 0 or more.</source>
        <translation>第 {first} 行到第 {second} 行的距离必须大于或等于 0。</translation>
    </message>
    <message>
        <source>Row {first} must be at distance 0 from itself.</source>
        <translation>第 {first} 行到自身的距离必须为 0。</translation>
    </message>
    <message>
        <source>The distance from row {first} to row {second} differs from the distance back.</source>
        <translation>第 {first} 行到第 {second} 行的距离与反向的距离不同。</translation>
    </message>
    <message>
        <source>Rows {first} and {second} are at distance 0, but differ in their other distances. Give them a small distance instead.</source>
        <translation>第 {first} 行与第 {second} 行的距离为 0，但它们到其他行的距离不同。请改为一个很小的距离。</translation>
    </message>
    <message>
        <source>A picture&apos;s values must be from 0 to 1, from 0 to 255 or from 0 to 65,535.</source>
        <translation>图片的数值必须在 0 到 1、0 到 255 或 0 到 65,535 之间。</translation>
    </message>
    <message>
        <source>RGB</source>
        <translation>RGB</translation>
    </message>
    <message>
        <source>CIELAB</source>
        <translation>CIELAB</translation>
    </message>
    <message>
        <source>The picture is wholly transparent, so it has no colours to cluster.</source>
        <translation>图片完全透明，没有可聚类的颜色。</translation>
    </message>
    <message>
        <source>A colour space and a weight of position apply only to pictures.</source>
        <translation>颜色空间和位置权重只适用于图片。</translation>
    </message>
    <message>
        <source>The weight of position must be from 0 to {most}.</source>
        <translation>位置权重必须在 0 到 {most} 之间。</translation>
    </message>
    <message>
        <source>A picture&apos;s rows and columns cannot be changed. Choose its colour space or the weight of position instead.</source>
        <translation>图片的行和列不能更改。请改为选择颜色空间或位置权重。</translation>
    </message>
    <message>
        <source>By largest membership:</source>
        <translation>按最大隶属度：</translation>
    </message>
    <message>
        <source>To the centres used:</source>
        <translation>到本轮所用的中心：</translation>
    </message>
    <message>
        <source>After the update:</source>
        <translation>更新之后：</translation>
    </message>
    <message>
        <source>You would get this by giving a tie to the last of the centres. Here the first wins.</source>
        <translation>距离相等时若取编号最大的中心，就会得到这个结果。这里取编号最小者。</translation>
    </message>
    <message>
        <source>You would get this with the {yours} distance. This run uses the {ours} distance.</source>
        <translation>距离选“{yours}”时会得到这个结果。本次运行使用“{ours}”。</translation>
    </message>
    <message>
        <source>You would get this with the mean update “{yours}”. This run uses “{ours}”.</source>
        <translation>均值更新方式为“{yours}”时会得到这个结果。本次运行使用“{ours}”。</translation>
    </message>
    <message>
        <source>Distances between {count} rows: {rows}</source>
        <translation>{count} 行之间的距离：{rows}</translation>
    </message>
    <message>
        <source>Points ({count}): {points}</source>
        <translation>点（共 {count} 个）：{points}</translation>
    </message>
    <message>
        <source>With the centres that you typed. The run&apos;s own start is unchanged.</source>
        <translation>按您输入的中心计算。本次运行的初始中心不变。</translation>
    </message>
    <message>
        <source>The first centre is drawn evenly. This is greedy k-means++: for each further centre it draws a few rows with the probabilities P, and keeps the one that leaves the least sum.</source>
        <translation>第一个中心等概率抽取。这是贪心 k-means++：之后每个中心都按概率 P 抽取几行，保留使总和最小的一行。</translation>
    </message>
    <message>
        <source>This run did not start by k-means++. Type a first centre&apos;s row above.</source>
        <translation>本次运行未用 k-means++ 初始化。请在上方输入第一个中心所在的行。</translation>
    </message>
    <message>
        <source>D is a row&apos;s distance to the nearest centre so far, and P = {D} ÷ Σ{D}.</source>
        <translation>D 是一行到已选中心的最近距离，P = {D} ÷ Σ{D}。</translation>
    </message>
    <message>
        <source>Drawn, with the sum each leaves: {rows}</source>
        <translation>抽到的行及选用后的总和：{rows}</translation>
    </message>
    <message>
        <source>Only the first {count} draws are written out.</source>
        <translation>只写出前 {count} 次抽取。</translation>
    </message>
    <message>
        <source>{D} for c{j}</source>
        <translation>选 c{j} 的 {D}</translation>
    </message>
    <message>
        <source>{firsts} and {last}</source>
        <translation>{firsts}、{last}</translation>
    </message>
    <message>
        <source>hex code</source>
        <translation>十六进制色值</translation>
    </message>
    <message>
        <source>pixels</source>
        <translation>像素数</translation>
    </message>
    <message>
        <source>share (%)</source>
        <translation>占比（%）</translation>
    </message>
    <message>
        <source>measure</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>working</source>
        <translation>计算过程</translation>
    </message>
    <message>
        <source>Error and compression</source>
        <translation>误差与压缩</translation>
    </message>
    <message>
        <source>Mean squared error</source>
        <translation>均方误差</translation>
    </message>
    <message>
        <source>per channel; {error} before the centres are rounded</source>
        <translation>每通道；中心取整前为 {error}</translation>
    </message>
    <message>
        <source>PSNR (dB)</source>
        <translation>峰值信噪比（dB）</translation>
    </message>
    <message>
        <source>infinite, since nothing is lost</source>
        <translation>没有损失，因此为无穷大</translation>
    </message>
    <message>
        <source>Bits before</source>
        <translation>压缩前位数</translation>
    </message>
    <message>
        <source>{pixels} pixels × {bits} bits</source>
        <translation>{pixels} 像素 × {bits} 位</translation>
    </message>
    <message>
        <source>Bits after</source>
        <translation>压缩后位数</translation>
    </message>
    <message>
        <source>{pixels} pixels × {bits} bits + {k} colours × {colour_bits} bits</source>
        <translation>{pixels} 像素 × {bits} 位 + {k} 色 × {colour_bits} 位</translation>
    </message>
    <message>
        <source>Compression ratio</source>
        <translation>压缩比</translation>
    </message>
    <message>
        <source>Click a plot to open it in Steps. Drag to select rows.</source>
        <translation>单击小图可在“步骤”中打开；拖动可选择行。</translation>
    </message>
    <message>
        <source>A pair plot needs rows with two or more features.</source>
        <translation>散点图矩阵需要至少有两个特征的数据。</translation>
    </message>
    <message>
        <source>The divider between the original and the reduced picture</source>
        <translation>原图与减色图片之间的分隔线</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>曲线</translation>
    </message>
    <message>
        <source>Show J by iteration and against k</source>
        <translation>显示 J 随迭代和随 k 变化的曲线</translation>
    </message>
    <message>
        <source>Reduced</source>
        <translation>减色后</translation>
    </message>
    <message>
        <source>Cluster {name}: {code}, {share} of the pixels. Click to show it alone.</source>
        <translation>簇 {name}：{code}，占像素的 {share}。单击可单独显示。</translation>
    </message>
    <message>
        <source>Start from rows</source>
        <translation>以行为初始中心</translation>
    </message>
    <message>
        <source>Start centre {j} at row {row}</source>
        <translation>以行 {row} 为初始中心 {j}</translation>
    </message>
    <message>
        <source>Start from the selected rows (k = {k})</source>
        <translation>以所选的行为初始中心（k = {k}）</translation>
    </message>
    <message>
        <source>Select a row for each centre first.</source>
        <translation>请先为每个中心选择一行。</translation>
    </message>
    <message>
        <source>In a distance matrix each row has a 0, and no value is below it.</source>
        <translation>距离矩阵的每一行都应有一个 0，且不能有负值。</translation>
    </message>
</context>
</TS>
