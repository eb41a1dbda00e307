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
        <source>These digits are too few to tell. Give more decimal places.</source>
        <translation>位数太少，无法判断。请给出更多小数位。</translation>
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
        <source>name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>size</source>
        <translation>点数</translation>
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
        <source>Elbow: k = {k}</source>
        <translation>肘部：k = {k}</translation>
    </message>
    <message>
        <source>J against k</source>
        <translation>J 随 k 的变化</translation>
    </message>
    <message>
        <source>Gap statistic</source>
        <translation>Gap 统计量</translation>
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
        <source>The run stopped at the iteration cap, not converged.</source>
        <translation>已达最大迭代次数，运行停止，尚未收敛。</translation>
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
        <source>Cluster</source>
        <translation>簇</translation>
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
        <source>Component {number} ({share} of variance)</source>
        <translation>主成分 {number}（方差贡献率 {share}）</translation>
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
        <source>Earlier position</source>
        <translation>先前位置</translation>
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
        <source>sum of squared distances between all pairs of centres</source>
        <translation>各中心两两之间的距离平方和</translation>
    </message>
    <message>
        <source>quality ratio; w is J</source>
        <translation>聚类质量比；w 即 J</translation>
    </message>
    <message>
        <source>Every row has a gap in a feature. Fill the gaps, or ignore that column.</source>
        <translation>每一行都有特征缺失。请填补缺失值，或忽略该列。</translation>
    </message>
    <message>
        <source>There are no points yet. Draw some, paste a table or open a file.</source>
        <translation>还没有数据点。请画一些点、粘贴表格或打开文件。</translation>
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
        <source>There is no method “{name}”. Choose from {names}.</source>
        <translation>没有“{name}”这种方法。可选：{names}。</translation>
    </message>
    <message>
        <source>J bends, but no clear clusters</source>
        <translation>J 有拐点，但没有明显的簇</translation>
    </message>
    <message>
        <source>No clear elbow; try k = {k}</source>
        <translation>肘部不明显；可试 k = {k}</translation>
    </message>
    <message>
        <source>Suggested k: {k}</source>
        <translation>建议的 k：{k}</translation>
    </message>
    <message>
        <source>The gap statistic does not apply to this method.</source>
        <translation>Gap 统计量不适用于此方法。</translation>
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
        <source>point</source>
        <translation>点</translation>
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
        <source>Each centre needs one value for each of these columns: {names}.</source>
        <translation>每个中心在以下各列都需要一个值：{names}。</translation>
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
        <source>Column “{name}” rises by 1 in every row, and is clustered. Leave it out if it only numbers the rows.</source>
        <translation>“{name}”列逐行加 1，且参与了聚类。如果它只是行号，请将其排除。</translation>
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
        <source>Row {row} of column “{name}” holds “{word}”, which is not a number. Correct or clear the cell, or leave the column out.</source>
        <translation>“{name}”列第 {row} 行的“{word}”不是数值。请更正或清空该单元格，或排除该列。</translation>
    </message>
    <message>
        <source>Row {row} of column “{name}” holds “{word}”, which is infinite or too large to square. Correct or clear the cell, or leave the column out.</source>
        <translation>“{name}”列第 {row} 行的“{word}”是无穷大，或大到无法求平方。请更正或清空该单元格，或排除该列。</translation>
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
        <source>Separated by “{mark}”</source>
        <translation>以“{mark}”分隔</translation>
    </message>
    <message>
        <source>decimal commas</source>
        <translation>以逗号作小数点</translation>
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
        <source>k = {k} has the highest silhouette ({silhouette:.2f}).</source>
        <translation>k = {k} 时轮廓系数最高（{silhouette:.2f}）。</translation>
    </message>
    <message>
        <source>k = {k} has the highest silhouette ({silhouette:.2f}), and is the elbow.</source>
        <translation>k = {k} 时轮廓系数最高（{silhouette:.2f}），且正是肘部。</translation>
    </message>
    <message>
        <source>k = {k} has the highest silhouette ({silhouette:.2f}), but its clusters barely part.</source>
        <translation>k = {k} 的轮廓系数最高（{silhouette:.2f}），但各簇之间的界限不明显。</translation>
    </message>
    <message>
        <source>The silhouette is highest at k = {highest}, but all {k} clusters stand apart.</source>
        <translation>轮廓系数在 k = {highest} 时最高，但 {k} 个簇都彼此分明。</translation>
    </message>
    <message>
        <source>The silhouette is highest at k = {k}, where the range ends. Widen it to be sure.</source>
        <translation>轮廓系数在范围的末端 k = {k} 处最高。请扩大范围加以确认。</translation>
    </message>
    <message>
        <source>At least {groups} groups stand apart. Widen the range of k.</source>
        <translation>至少有 {groups} 组彼此分明。请扩大 k 的范围。</translation>
    </message>
    <message>
        <source>No clear clusters for k from {first} to {last}.</source>
        <translation>k 从 {first} 到 {last} 都没有明显的簇。</translation>
    </message>
    <message>
        <source>No k in this range has a silhouette, which needs 2 clusters and more rows than k.</source>
        <translation>此范围内的 k 都无法计算轮廓系数：它要求至少 2 个簇，且行数大于 k。</translation>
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
        <source>Matching</source>
        <translation>简单匹配</translation>
    </message>
    <message>
        <source>Euclidean and matching</source>
        <translation>欧氏距离与简单匹配</translation>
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
        <source>The seed must be a whole number, 0 or more.</source>
        <translation>随机种子必须是不小于 0 的整数。</translation>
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
        <source>Method and settings</source>
        <translation>方法与设置</translation>
    </message>
    <message>
        <source>How the centres moved</source>
        <translation>聚类中心的移动过程</translation>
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
        <source>least</source>
        <translation>最小值</translation>
    </message>
    <message>
        <source>greatest</source>
        <translation>最大值</translation>
    </message>
    <message>
        <source>standard deviation</source>
        <translation>标准差</translation>
    </message>
    <message>
        <source>categories</source>
        <translation>类别数</translation>
    </message>
    <message>
        <source>column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>role</source>
        <translation>用途</translation>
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
        <source>Give what cluster or sweep returned, or the result of a Run.</source>
        <translation>请传入 cluster 或 sweep 的返回值，或 Run 的结果。</translation>
    </message>
    <message>
        <source>This export needs a run, not only a sweep. Run a clustering first.</source>
        <translation>此项导出需要聚类结果，仅遍历 k 还不够。请先运行聚类。</translation>
    </message>
    <message>
        <source>The axes must be two of these columns: {names}.</source>
        <translation>坐标轴必须是以下各列中的两列：{names}。</translation>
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
        <source>{method}. Start: {start}. Seed: {seed}. Rows: {rows}.</source>
        <translation>{method}。初始化：{start}。随机种子：{seed}。行数：{rows}。</translation>
    </message>
    <message>
        <source>Read as: {how}.</source>
        <translation>读取方式：{how}。</translation>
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
        <source>This run stopped at J = {J}. The best found is {best}, which is {share} lower.</source>
        <translation>本次运行停在 J = {J}。已知最佳为 {best}，比它低 {share}。</translation>
    </message>
    <message>
        <source>Show it</source>
        <translation>查看</translation>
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
        <source>Open a table or a project. You can also drop a file on the window.</source>
        <translation>打开表格或项目。也可以把文件拖放到窗口中。</translation>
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
        <source>Columns…</source>
        <translation>列设置…</translation>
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
        <source>Hold the assignment</source>
        <translation>保持分配不变</translation>
    </message>
    <message>
        <source>After a step, drag a centre while its points stay with it, and watch J.</source>
        <translation>执行一步后拖动中心，各点的归属保持不变，观察 J 的变化。</translation>
    </message>
    <message>
        <source>Type the starting centres…</source>
        <translation>输入初始聚类中心…</translation>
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
        <source>Centres by iteration…</source>
        <translation>各次迭代的聚类中心…</translation>
    </message>
    <message>
        <source>Criteria for each k…</source>
        <translation>各个 k 的评价指标…</translation>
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
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Each row has its nearest centre, with the same scaling. Rows with a gap have none.</source>
        <translation>各行经相同的缩放后分配给最近的中心。含缺失值的行不作分配。</translation>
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
        <source>Double-click a name to edit it.</source>
        <translation>双击名称即可编辑。</translation>
    </message>
    <message>
        <source>No point has a cluster yet. Press Step or Finish.</source>
        <translation>还没有点被分到簇。请按“单步”或“运行到底”。</translation>
    </message>
    <message>
        <source>Adjusted Rand index: {value}</source>
        <translation>调整兰德指数：{value}</translation>
    </message>
    <message>
        <source>The silhouette needs at least two clusters, and fewer than there are points.</source>
        <translation>轮廓系数要求至少有两个簇，且簇数少于点数。</translation>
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
        <source>Column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>用途</translation>
    </message>
    <message>
        <source>First values</source>
        <translation>前几个值</translation>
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
        <source>Compare with structureless data. This takes several times as long.</source>
        <translation>与没有聚类结构的数据比较。耗时会增至数倍。</translation>
    </message>
    <message>
        <source>Criterion against k</source>
        <translation>指标随 k 的变化</translation>
    </message>
    <message>
        <source>Press Compute under Choose k.</source>
        <translation>请按“选择 k”下的“计算”。</translation>
    </message>
    <message>
        <source>Plot J or E</source>
        <translation>绘制 J 或 E</translation>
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
        <source>Click to take that k.</source>
        <translation>单击以采用该 k 值。</translation>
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
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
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
        <source>Tables and projects</source>
        <translation>表格和项目</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>所有文件</translation>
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
        <source>Sheet</source>
        <translation>工作表</translation>
    </message>
    <message>
        <source>0 means no header</source>
        <translation>0 表示无表头</translation>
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
        <source>→ step · ← back · Enter run · Home start · P pin · N new start · B find best · Esc leave</source>
        <translation>→ 单步 · ← 上一步 · Enter 运行 · Home 回到开头 · P 固定 · N 换初始中心 · B 寻找最佳 · Esc 退出</translation>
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
        <source>The seed, the stop rule, and the method&apos;s own settings</source>
        <translation>随机种子、停止条件和该方法的专有设置</translation>
    </message>
    <message>
        <source>Fill gaps with the mean</source>
        <translation>用均值填补缺失值</translation>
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
        <source>Seed {seed}</source>
        <translation>种子 {seed}</translation>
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
        <source>One centre to a line, in the data&apos;s units: {columns}. The number of lines sets k.</source>
        <translation>每行一个中心，使用数据的原始单位：{columns}。行数即为 k。</translation>
    </message>
    <message>
        <source>Starting centres</source>
        <translation>初始聚类中心</translation>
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
        <source>Paste your final centres, a cluster label for each row, or the rows of each cluster in braces, as you or your program wrote them. Order and numbering do not matter.</source>
        <translation>粘贴你最终得到的聚类中心、每一行的簇标签，或用花括号括起的各簇行号；照你手写或程序输出的样子即可。簇的顺序和编号不影响核对。</translation>
    </message>
    <message>
        <source>Check my answer</source>
        <translation>核对我的答案</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>核对</translation>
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
        <source>The step written out</source>
        <translation>这一步的详细计算</translation>
    </message>
    <message>
        <source>Squared distances</source>
        <translation>距离的平方</translation>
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
</context>
</TS>
